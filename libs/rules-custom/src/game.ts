import { type Character, Int, Item, kit, Name, Nested, type Play } from '#ruleset';
import { Key, WeaponDice } from './definition/fields.js';
import type { Formula } from './definition/formulas.js';
import type { OwnSettings } from './definition/settings.js';

export class Skill {
  @Name() name!: string;
  @Int() value!: number;
}

export class Weapon {
  @WeaponDice({ description: '@weapon in an outcome’s damage.' }) damage!: Formula;
  @Int({ default: 0, description: '@weapon.bonus in a roll.' }) bonus?: number;
  @Key({ optional: true, description: 'The @stat that it is usually used with.' }) stat?: string;
}

export class Gear extends Item {
  @Nested(Weapon, { optional: true }) weapon?: Weapon;
}

/** What a game's formulas work from. A stat or a track that leaves the game stays here, in case it comes back. */
export interface Scores {
  stats: Record<string, number>;
  /** How far each track has moved from where it starts, so that it follows a change of its maximum. */
  marks: Record<string, number>;
}

export interface Person extends Character<Gear>, Scores {
  skills: Skill[];
  /** Those set by hand. The tracks add theirs on the sheet. */
  conditions: string[];
}

export interface Fight {
  round: number;
  order: { character: string; initiative?: number }[];
}

export interface Custom {
  character: Person;
  settings: OwnSettings;
  state: { fight?: Fight };
}

export type Playing = Play<Custom>;

export const { rule, event, onCharacter } = kit<Custom>();
