import { duel } from '#testing/duel';
import { GAMES } from '../../apps/mastro/src/games.js';
import { duel as releasedDuel } from '../released/duel.js';

/** Every game that ships, the one from the guide to adding a game, and that one as released: rows for `describe.each`. */
export const EVERY_GAME = [
  ...[...GAMES, duel].map((ruleSet) => [ruleSet.id, ruleSet] as const),
  ['duel as released', releasedDuel] as const,
];
