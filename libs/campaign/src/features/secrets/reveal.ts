import { malformed, refuse } from '#ruleset';
import type { DecisionContext, Outcome } from '../../engine/decision.js';
import { isHidden } from '../../state/state.js';
import { entryRevealed } from '../corrections/events.js';
import type { RevealEntry } from '../corrections/shapes.js';
import { findEntry } from '../corrections/targets.js';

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
