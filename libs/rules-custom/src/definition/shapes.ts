import { Int, Name, Nested, OneOf } from '#ruleset';
import { FormulaText, Key, MOST, WeaponDice } from './fields.js';
import type { Formula } from './formulas.js';

const upTo = (max: number): { list: { max: number }; optional: true } => ({ list: { max }, optional: true });

export class Named {
  @Key() id!: string;
  @Name() name!: string;
}

export class Stat extends Named {
  @Int({ default: 0 }) start?: number;
}

export class Derived extends Named {
  @FormulaText() formula!: Formula;
}

export class Threshold {
  @FormulaText({ description: 'It holds at this value, and beyond it.' }) at!: Formula;
  @Name() name!: string;
}

export const DIRECTIONS = ['down', 'up'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export class GameTrack extends Named {
  @FormulaText() max!: Formula;
  @OneOf(DIRECTIONS, { default: 'down' }) counts?: Direction;
  @Nested(Threshold, upTo(MOST.conditions)) conditions?: Threshold[];
  @FormulaText({ optional: true, description: 'How much a rest gives back; all of it when left out.' }) rest?: Formula;
}

export class Harm {
  @Key() track!: string;
  @FormulaText({ description: 'Dice or a formula. @weapon is the dice of the weapon used.' }) amount!: Formula;
  @OneOf(['target', 'self'], { default: 'target' }) to?: 'target' | 'self';
}

export class Outcome {
  @FormulaText({ optional: true, description: 'Without it, the outcome always holds.' }) when?: Formula;
  @Name() name!: string;
  @Name({ optional: true, description: 'success, failure, or another word such as partial.' }) result?: string;
  @Nested(Harm, { optional: true }) damage?: Harm;
}

export class GameRoll extends Named {
  @FormulaText() dice!: Formula;
  @Key({ ...upTo(MOST.stats + MOST.derived), description: 'Those offered for @stat. The first is the usual one.' })
  stats?: string[];
  @Int({ optional: true, description: 'The @difficulty when none is given.' }) difficulty?: number;
  @OneOf(['highest', 'lowest'], { optional: true, description: 'Which dice are kept when advantage adds one.' })
  advantage?: 'highest' | 'lowest';
  @WeaponDice({ optional: true, description: 'The @weapon of someone who has none.' }) unarmed?: Formula;
  @Nested(Outcome, upTo(MOST.outcomes)) outcomes?: Outcome[];
}

/** A game as its GM describes it. */
export class OwnGame {
  @Name() name!: string;
  @Nested(Stat, upTo(MOST.stats)) stats?: Stat[];
  @Nested(Derived, upTo(MOST.derived)) derived?: Derived[];
  @Nested(GameTrack, upTo(MOST.tracks)) tracks?: GameTrack[];
  @Nested(GameRoll, upTo(MOST.rolls)) rolls?: GameRoll[];
  @FormulaText({ optional: true, description: 'The highest acts first. Without it, the order is as listed.' })
  initiative?: Formula;
}

/** The parts of a game that are on a sheet, and that a formula can name. */
export const GROUPS = ['stats', 'derived', 'tracks'] as const;
export type Group = (typeof GROUPS)[number];

export function figuresIn(game: OwnGame): Named[] {
  return GROUPS.flatMap((group): Named[] => game[group] ?? []);
}
