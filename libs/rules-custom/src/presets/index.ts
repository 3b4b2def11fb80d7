import type { OwnGame } from '../definition/shapes.js';
import { twoD6 } from './2d6.js';
import { blank } from './blank.js';
import { d100 } from './d100.js';
import { d20 } from './d20.js';
import { fate } from './fate.js';
import { pool } from './pool.js';

export const PRESET_NAMES = ['d20', 'd100', '2d6', 'pool', 'fate', 'blank'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** `ChangeSettings` can name a preset, and the audit decides it again: changing one needs a new version of the rule set. */
export const PRESETS: Record<PresetName, OwnGame> = { d20, d100, '2d6': twoD6, pool, fate, blank };
