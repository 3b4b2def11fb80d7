import type { Chance, Roll } from '#dice';
import type { Play, Words } from '#ruleset';
import type { OddsOffer } from './odds.js';

/** A line of a rule's arithmetic, or a roll between such lines. */
export type TraceLine = { words: Parameters<Play['explain']>[1]; gmOnly: boolean } | { roll: Roll };

/** How a command was decided, for explanations and previews. None of it is stored. */
export class Trace {
  readonly lines: TraceLine[] = [];
  /** The entries that the command answers. */
  readonly answers: number[] = [];
  /** The names of the rolls that only break a tie. */
  readonly tieBreaks = new Set<string>();
  readonly warnings: { words: Words; gmOnly: boolean }[] = [];
  readonly odds: OddsOffer[] = [];
  totals?: { compute: () => Chance[] | undefined; gmOnly: boolean };
}
