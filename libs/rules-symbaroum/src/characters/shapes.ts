import { Adjustment, Flag, Int, Name, Nested, NewCharacter, OneOf } from '#ruleset';
import { Gear } from '../gear/items.js';

export const ATTRIBUTES = [
  'accurate',
  'cunning',
  'discreet',
  'persuasive',
  'quick',
  'resolute',
  'strong',
  'vigilant',
] as const;
export const LEVELS = ['novice', 'adept', 'master'] as const;
export const ABILITY_KINDS = ['ability', 'trait', 'power'] as const;
export const MOV = { biped: 1, agileBiped: 2, quadruped: 3, flyer: 5 };

export type Attribute = (typeof ATTRIBUTES)[number];
export type Level = (typeof LEVELS)[number];
export type AbilityKind = (typeof ABILITY_KINDS)[number];
export type Body = keyof typeof MOV;

export class Attributes {
  @Int({ min: 0 }) accurate!: number;
  @Int({ min: 0 }) cunning!: number;
  @Int({ min: 0 }) discreet!: number;
  @Int({ min: 0 }) persuasive!: number;
  @Int({ min: 0 }) quick!: number;
  @Int({ min: 0 }) resolute!: number;
  @Int({ min: 0 }) strong!: number;
  @Int({ min: 0 }) vigilant!: number;
}

class SomeAttributes {}
for (const attribute of ATTRIBUTES) Int({ min: 0, optional: true })(SomeAttributes.prototype, attribute);

export class Ability {
  @Name() name!: string;
  @OneOf(LEVELS, { default: 'novice' }) level?: Level;
  @OneOf(ABILITY_KINDS, { default: 'ability' }) kind?: AbilityKind;
}

export class Corruption {
  @Int({ min: 0, optional: true }) temporary?: number;
  @Int({ min: 0, optional: true }) permanent?: number;
}

const FINAL = { optional: true, description: 'An NPC’s final figure.' };

/** A new character, but for the attributes. */
export class Background extends NewCharacter {
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Nested(Ability, { list: true, optional: true }) abilities?: Ability[];
  @Name({ list: true, optional: true }) boons?: string[];
  @Name({ list: true, optional: true }) burdens?: string[];
  @Int({ min: 0, default: 0, description: 'Unspent.' }) experience?: number;
  @Nested(Corruption, { optional: true }) corruption?: Corruption;
  @OneOf(Object.keys(MOV), { default: 'biped' }) body?: Body;
  @Name({ optional: true }) folk?: string;
  @Int({ default: 0, description: 'From abilities and traits.' }) defenceBonus?: number;
  @Int(FINAL) defence?: number;
  @Int({ min: 0, ...FINAL }) damage?: number;
  @Int({ min: 0, ...FINAL }) armour?: number;
}

export class NewHero extends Background {
  @Nested(Attributes) attributes!: Attributes;
}

const THRESHOLD = {
  min: 0,
  optional: true,
  description: 'Set to the figure that its attribute gives, it follows the attribute again.',
};

export class HeroAdjustment extends Adjustment {
  @Nested(SomeAttributes, { optional: true }) attributes?: Partial<Attributes>;
  @Int({ min: 0, optional: true }) toughness?: number;
  @Int(THRESHOLD) painThreshold?: number;
  @Int(THRESHOLD) corruptionThreshold?: number;
  @Int({ min: 0, max: 3, optional: true }) deathFailures?: number;
  @Flag() prone?: boolean;
  @Nested(Corruption, { optional: true }) corruption?: Corruption;
  @Int({ min: 0, optional: true }) experience?: number;
  @Nested(Ability, { list: true, optional: true }) abilities?: Ability[];
  @Name({ list: true, optional: true }) boons?: string[];
  @Name({ list: true, optional: true }) burdens?: string[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @OneOf(Object.keys(MOV), { optional: true }) body?: Body;
  @Name({ optional: true }) folk?: string;
  @Int({ optional: true }) defenceBonus?: number;
  @Int({ optional: true }) defence?: number;
  @Int({ min: 0, ...FINAL }) damage?: number;
  @Int({ min: 0, ...FINAL }) armour?: number;
}
