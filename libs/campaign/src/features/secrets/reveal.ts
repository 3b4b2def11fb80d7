import { defineEvent, EntrySeq, malformed, refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { findEntry } from '../../history/find-entry.js';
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
      ? { en: `The secret of entry ${entry} is revealed.`, it: `Il segreto della voce ${entry} è svelato.` }
      : {
          en: `Every secret up to entry ${upTo} is revealed.`,
          it: `Tutti i segreti fino alla voce ${upTo} sono svelati.`,
        },
});

export async function revealEntry(
  { history, request }: DecisionContext,
  { entry, upTo }: RevealEntry,
): Promise<Outcome> {
  const seq = entry ?? upTo;
  if (seq === undefined || (entry && upTo)) {
    malformed('data.entry', { en: 'Give either data.entry or data.upTo.', it: 'Indica data.entry oppure data.upTo.' });
  }
  const target = await findEntry(history, seq);
  if (entry ? !isHidden(history.state, target) : seq <= history.state.revealed.upTo) {
    refuse('not-secret', [], {
      en: `The table can already read entry ${seq}.`,
      it: `Il tavolo può già leggere la voce ${seq}.`,
    });
  }
  if (request.secret)
    refuse('cannot-be-secret', [], {
      en: 'A reveal cannot itself be secret.',
      it: 'Una rivelazione non può essere segreta.',
    });
  return { events: [entryRevealed({ entry, upTo })] };
}
