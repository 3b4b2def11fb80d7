import { historyCommand } from '../../engine/decision.js';
import type { Feature } from '../../state/feature.js';
import { entryRevealed, revealEntry, RevealEntry } from './reveal.js';

const revealing = historyCommand({
  type: 'RevealEntry',
  label: { en: 'Reveal a secret', it: 'Rivela un segreto' },
  data: RevealEntry,
  forPlayers: false,
  decideOnHistory: revealEntry,
});

export const secrets: Feature = { historyCommands: [revealing], events: [entryRevealed] };
