import { type Character, type DeclaredAttack, Flag, Int, Item, kit, Name, Nested, OneOf, Settings } from '#ruleset';

export class Skill {
  @Name() name!: string;
  @Int({ min: -1000, max: 1000 }) value!: number;
}

class Firearm {
  @Int({ min: 0, description: 'The bullet damage.' }) damage!: number;
}

export class Gear extends Item {
  @Nested(Firearm, { optional: true }) weapon?: Firearm;
}

export class TableSettings extends Settings {
  @OneOf([12, 8], { default: 12 }) pressureDie!: number;
  @Flag({ default: true }) headShots!: boolean;
}

export const CHARACTERISTICS = ['strength', 'agility', 'constitution'] as const;
export type Characteristics = Record<(typeof CHARACTERISTICS)[number], number> & Record<string, number>;

export const POOLS = ['woundPoints', 'lifePoints'] as const;
export type Pool = (typeof POOLS)[number];

/** What earlier exchanges have left on a character. */
export interface Effects {
  /** Oldest first. A `fall` keeps the character prone until it is paid. */
  lostTurns: ('turn' | 'fall')[];
  /** The penalty on the next die of any kind. */
  nextRoll: number;
  /** For each strike to the eyes, the exchanges that it has left. */
  eyes: number[];
  /** Countered in the last exchange: the reaction has -1 in the next. */
  countered: boolean;
}

export interface Person extends Character<Gear> {
  characteristics: Characteristics;
  skills: Skill[];
  /** Kept as losses, so that the pools follow a change of Constitution. */
  lost: Record<Pool, number>;
  effects: Effects;
}

export interface Fight {
  fighters: string[];
  exchanges: number;
  next: string;
}

export interface Principiantes {
  character: Person;
  settings: TableSettings;
  state: { fight?: Fight; declarations?: DeclaredAttack[] };
}

export const { rule, event, onCharacter } = kit<Principiantes>();
