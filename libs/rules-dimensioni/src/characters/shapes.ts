import { Adjustment, DiceNotation, Flag, Int, Item, Name, Nested, NewCharacter } from '#ruleset';

export const CHARACTERISTICS = ['strength', 'dexterity', 'knowledge', 'will', 'perception'] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export class Characteristics {
  @Int() strength!: number;
  @Int() dexterity!: number;
  @Int() knowledge!: number;
  @Int() will!: number;
  @Int() perception!: number;
}

export class SomeCharacteristics {
  @Int({ min: 0, optional: true }) strength?: number;
  @Int({ min: 0, optional: true }) dexterity?: number;
  @Int({ min: 0, optional: true }) knowledge?: number;
  @Int({ min: 0, optional: true }) will?: number;
  @Int({ min: 0, optional: true }) perception?: number;
}

export class Skill {
  @Name() name!: string;
  @Int() value!: number;
  @Int({ min: 0, default: 0 }) uses?: number;
  @Flag({ unlessSaid: 'rules', description: 'Heavy armour hinders it. Dodge is one unless this says otherwise.' })
  agility?: boolean;
}

export class Weapon {
  @Name() skill!: string;
  @DiceNotation() damage!: string;
  @Int({ min: 0, optional: true, description: 'The listed average of its dice.' }) average?: number;
  @Int({ optional: true, description: '-1 to -4.' }) delay?: number;
  @Flag({ description: 'Screens offer it for shots and not for melee.' }) ranged?: boolean;
  @Flag() twoHanded?: boolean;
  @Flag() grenade?: boolean;
}

export class ArmourPenalties {
  @Int({ max: 0, default: 0, description: 'On Dexterity checks.' }) dexterity?: number;
  @Int({ max: 0, default: 0, description: 'On Defence, Initiative, Movement and agility skills.' }) agility?: number;
}

export class Gear extends Item {
  @Nested(Weapon, { optional: true }) weapon?: Weapon;
  @Int({ min: 0, optional: true }) armour?: number;
  @Nested(ArmourPenalties, { optional: true }) penalties?: ArmourPenalties;
}

/** What is typed in from the paper sheet. */
export class NewHero extends NewCharacter {
  @Nested(Characteristics) characteristics!: Characteristics;
  @Int({ min: 1 }) vitality!: number;
  @Int({ min: 0 }) defence!: number;
  @Int({ min: 0 }) initiative!: number;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Int({ min: 0, optional: true }) magicEnergy?: number;
  @Int({ min: 0, optional: true }) magicResistance?: number;
  @Flag() aquatic?: boolean;
}

export class HeroAdjustment extends Adjustment {
  @Nested(SomeCharacteristics, { optional: true }) characteristics?: SomeCharacteristics;
  @Nested(SomeCharacteristics, { optional: true }) uses?: SomeCharacteristics;
  @Nested(Skill, { list: true, optional: true }) skills?: Skill[];
  @Nested(Gear, { list: true, optional: true }) items?: Gear[];
  @Int({ min: 0, optional: true }) vitality?: number;
  @Int({ min: 1, optional: true }) maxVitality?: number;
  @Int({ min: 0, optional: true }) defence?: number;
  @Int({ min: 0, optional: true }) initiative?: number;
  @Int({ min: 0, optional: true }) magicEnergy?: number;
  @Int({ min: 0, optional: true }) magicResistance?: number;
  @Int({ min: 0, optional: true }) experience?: number;
  @Flag() aquatic?: boolean;
}
