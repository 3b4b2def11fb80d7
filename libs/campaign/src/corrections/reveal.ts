import { malformed, refuse } from '#ruleset';
import type { Hearing, Outcome } from '../deciding/decision.js';
import { isHidden } from '../state.js';
import { entryRevealed } from './events.js';
import type { RevealEntry } from './shapes.js';
import { findEntry } from './targets.js';

export async function revealEntry({ history, order }: Hearing, { entry, upTo }: RevealEntry): Promise<Outcome> {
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
  if (order.secret)
    refuse('cannot-be-secret', [], {
      en: 'A reveal cannot itself be secret.',
      it: 'Una rivelazione non può essere segreta.',
    });
  return { events: [entryRevealed({ entry, upTo })] };
}
