import type { EntryView, Me, TimelineItem } from '#api';

/** Undo skips these. Past an undo it goes further back, and the rest are about the record, not the story. */
const PASSED_OVER = ['CreateCampaign', 'UndoEntry', 'OpenDispute', 'CommentOnDispute', 'RuleOnDispute', 'RevealEntry'];

/** The entry that Undo would take back, among the latest ones, newest first. A player has only their own last, if it holds no ledger dice. */
export function undoable(latest: readonly TimelineItem[], me: Pick<Me, 'id' | 'role'>): EntryView | undefined {
  const entries = latest.filter((item) => 'command' in item);
  const stands = ({ command, voidedBy }: EntryView): boolean =>
    voidedBy === null && !PASSED_OVER.includes(command.type);
  if (me.role === 'gm') return entries.find(stands);
  const own = entries.find(({ actor }) => actor.id === me.id);
  if (!own || !stands(own) || own.command.type === 'VoidEntries') return undefined;
  return own.rolls.every(({ source }) => source === 'table') ? own : undefined;
}
