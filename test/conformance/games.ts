import { duel } from '#testing/duel';
import { GAMES } from '../../apps/mastro/src/games.js';

/** Every game that ships, and the one from the guide to adding a game, as rows for `describe.each`. */
export const EVERY_GAME = [...GAMES, duel].map((ruleSet) => [ruleSet.id, ruleSet] as const);
