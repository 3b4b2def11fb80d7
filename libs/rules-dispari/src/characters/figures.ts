import { Flag, FromSheet, Int, Name } from '#ruleset';

export const CHARACTERISTICS = ['cor', 'des', 'men', 'ego'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

/** Far above anything in the book, and low enough that no figure leads to an endless roll. */
export const FIGURE = { min: 1, max: 100 };

export class Characteristics {
  @Int(FIGURE) cor!: number;
  @Int(FIGURE) des!: number;
  @Int(FIGURE) men!: number;
  @Int(FIGURE) ego!: number;
}

export class NewProfession {
  @Name() name!: string;
  @Int(FIGURE) level!: number;
}

export class Profession extends NewProfession {
  @Int({ min: 0, max: 1000, default: 0 }) learning?: number;
  @Flag({ description: 'The native language, which never rises.' }) native?: boolean;
}

/** A creature's special traits. */
export const TRAITS = ['noStun', 'noPain'] as const;
export type Trait = (typeof TRAITS)[number];

/** What a character's attacks and defences use when the command does not say. */
export class Stance {
  @Int({ min: 1, max: 1000, optional: true }) attackDice?: number;
  @Int({ min: 0, max: 1000, optional: true }) defenceDice?: number;
  @FromSheet('professions', { optional: true }) meleeProfession?: string;
  @FromSheet('professions', { optional: true }) rangedProfession?: string;
}
