import type { Shot } from '../attack.js';

export interface Row {
  /** The least d20 for this row. */
  from: number;
  outcome: 'graze' | 'hit' | 'kill';
  /** Added to the bullet's damage on a hit. */
  bonus?: number;
}

const TABLES: Record<Shot, readonly Row[]> = {
  normal: [
    { from: 10, outcome: 'graze' },
    { from: 16, outcome: 'hit', bonus: 1 },
    { from: 19, outcome: 'hit', bonus: 3 },
  ],
  head: [
    { from: 10, outcome: 'hit', bonus: 1 },
    { from: 15, outcome: 'hit', bonus: 2 },
    { from: 18, outcome: 'kill' },
  ],
};

/** Nothing is a miss. */
export function readShot(shot: Shot, d20: number): Row | undefined {
  return TABLES[shot].findLast(({ from }) => d20 >= from);
}
