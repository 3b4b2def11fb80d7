import { custom, PRESET_NAMES } from '#rules-custom';
import type { RuleSet } from '#ruleset';
import { duel } from '#testing/duel';
import { GAMES } from '../../apps/mastro/src/games.js';
import { duel as releasedDuel } from '../released/duel.js';

/** Every game that ships, the one from the guide to adding a game, and that one as released: rows for `describe.each`. */
export const EVERY_GAME = [
  ...[...GAMES, duel].map((ruleSet) => [ruleSet.id, ruleSet] as const),
  ['duel as released', releasedDuel] as const,
];

/** A game, and the settings to which its campaign changes once the sample and the tour are played. */
export type Variant = RuleSet & { playedWith?: object };

/** A game of one's own is in `EVERY_GAME` as its sample plays it, with `d20`. These are the other presets. */
export const OTHER_PRESETS = PRESET_NAMES.filter((preset) => preset !== 'd20').map(
  (preset) => [`custom, as ${preset}`, { ...custom, playedWith: { preset } } as Variant] as const,
);
