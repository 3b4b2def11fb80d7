import type { PresetName } from '#rules-custom';
import type { Words } from '#api';
import { msg } from './locales/index.js';

// Only types come from the rules here, so that the page for a new campaign loads without them.

export const OWN_GAME = 'custom';

export const PRESET_WORDS: Record<PresetName, { name: Words | string; pitch: Words }> = {
  d20: {
    name: 'd20',
    pitch: msg('Roll a d20, add a bonus and beat a number. Six abilities, armour class and hit points.'),
  },
  d100: {
    name: 'd100',
    pitch: msg('Roll under a percentage, with hard and extreme successes. Sanity and luck run out.'),
  },
  '2d6': {
    name: '2d6',
    pitch: msg('Two dice and a stat: 10 or more succeeds, 7 to 9 has a cost, and the rest is a miss.'),
  },
  pool: {
    name: msg('Dice pool'),
    pitch: msg('Throw as many dice as your stat and your skill, and count the successes.'),
  },
  fate: { name: msg('Fate dice'), pitch: msg('Four dice of plus, blank and minus, added to a stat and a skill.') },
  blank: { name: msg('Blank'), pitch: msg('Nothing yet: you describe the stats, tracks and rolls yourself.') },
};

export const PRESET_ORDER = Object.keys(PRESET_WORDS) as PresetName[];
