import { Int, Name, Nested, OneOf } from '#ruleset';
import { type Characteristic, CHARACTERISTICS } from '../characters/figures.js';

/** The most that a new character's talents may cost, by the campaign's style. */
export const STYLE_CAPS = { basic: 0, realistic: 5, heroic: 10, superheroic: 15, unrealistic: 20 };

/** A talent, or with a negative bonus, change or cost a disadvantage. A name alone takes it from the GM's list. */
export class Talent {
  @Name() name!: string;
  @Int({ min: -100, max: 100, optional: true }) bonus?: number;
  @Int({ min: 0, max: 100, optional: true }) versatility?: number;
  @Int({ min: -10_000, max: 10_000, optional: true }) cost?: number;
  @OneOf(CHARACTERISTICS, { optional: true }) characteristic?: Characteristic;
  @Int({ min: -20, max: 20, optional: true, description: 'What it adds to the characteristic.' }) change?: number;
  @Int({ min: 1, max: 100, optional: true }) armour?: number;
  @Name({ list: true, optional: true, description: 'Wounds become stun, except from these sources.' })
  woundedOnlyBy?: string[];
}

export class People {
  @Name() name!: string;
  @Nested(Talent, { list: true }) talents!: Talent[];
}
