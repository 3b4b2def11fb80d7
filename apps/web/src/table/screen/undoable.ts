import type { EntryView, Me, TimelineItem } from '#api';

/** Undo does not reach back past these. */
const BARRIERS = ['CreateCampaign', 'StartSession', 'EndSession'];
/** Undo skips these: they are about the record, not the story. */
const PASSED_OVER = ['VoidEntries', 'OpenDispute', 'CommentOnDispute', 'RuleOnDispute', 'RevealEntry'];

/** The entry that Undo would void, among the latest ones, newest first. A player has only their own last, if it holds no ledger dice. */
export function undoable(latest: readonly TimelineItem[], me: Pick<Me, 'id' | 'role'>): EntryView | undefined {
  const entries = latest.filter((item) => 'command' in item);
  const stands = ({ command, voidedBy }: EntryView): boolean =>
    voidedBy === null && !PASSED_OVER.includes(command.type);
  if (me.role === 'gm') {
    const found = entries.find((entry) => stands(entry) || BARRIERS.includes(entry.command.type));
    return found && !BARRIERS.includes(found.command.type) ? found : undefined;
  }
  const own = entries.find(({ actor }) => actor.id === me.id);
  return own && stands(own) && own.rolls.every(({ source }) => source === 'table') ? own : undefined;
}
