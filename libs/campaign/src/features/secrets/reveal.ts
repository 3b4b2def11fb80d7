import { defineEvent, EntrySeq, malformed, refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { findEntry } from '../../history/find-entry.js';
import { msg } from '../../locales/index.js';
import { campaignStateOf } from '../../state/state.js';
import { isHidden } from '../../visibility/secrets.js';

export class RevealEntry {
  @EntrySeq({ optional: true }) entry?: number;
  @EntrySeq({ optional: true, description: 'In place of entry: opens every secret up to this one.' }) upTo?: number;
}

export const entryRevealed = defineEvent({
  type: 'EntryRevealed',
  data: RevealEntry,
  evolve(state, { entry, upTo = 0 }) {
    const { revealed } = campaignStateOf(state);
    revealed.upTo = Math.max(revealed.upTo, upTo);
    revealed.entries = [...revealed.entries, ...(entry ? [entry] : [])].filter((seq) => seq > revealed.upTo);
  },
  words: ({ entry, upTo }) =>
    entry
      ? msg('The secret of entry {entry} is revealed.', { entry })
      : msg('Every secret up to entry {upTo} is revealed.', { upTo }),
});

export async function revealEntry(
  { history, request }: DecisionContext,
  { entry, upTo }: RevealEntry,
): Promise<Outcome> {
  const seq = entry ?? upTo;
  if (seq === undefined || (entry && upTo)) {
    malformed('data.entry', msg('Give either data.entry or data.upTo.'));
  }
  const target = await findEntry(history, seq);
  if (entry ? !isHidden(history.state, target) : seq <= history.state.revealed.upTo) {
    refuse('not-secret', [], msg('The table can already read entry {seq}.', { seq }));
  }
  if (request.secret) refuse('cannot-be-secret', [], msg('A reveal cannot itself be secret.'));
  return { events: [entryRevealed({ entry, upTo })] };
}
