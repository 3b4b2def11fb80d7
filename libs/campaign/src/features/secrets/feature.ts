import { historyCommand } from '../../engine/decision.js';
import { msg } from '../../locales/index.js';
import type { Feature } from '../../state/feature.js';
import { entryRevealed, revealEntry, RevealEntry } from './reveal.js';

const revealing = historyCommand({
  type: 'RevealEntry',
  label: msg('Reveal a secret'),
  data: RevealEntry,
  forPlayers: false,
  decideOnHistory: revealEntry,
});

export const secrets: Feature = { historyCommands: [revealing], events: [entryRevealed] };
