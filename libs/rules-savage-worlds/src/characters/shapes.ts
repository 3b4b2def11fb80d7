import { Decimal, DiceNotation, Flag, Int, Item, Name, Nested, OneOf } from '#ruleset';

export const DICE = [4, 6, 8, 10, 12] as const;
export const ATTRIBUTES = ['agility', 'smarts', 'spirit', 'strength', 'vigor'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

export class Attributes {
  @OneOf(DICE) agility!: number;
  @OneOf(DICE) smarts!: number;
  @OneOf(DICE) spirit!: number;
  @OneOf(DICE) strength!: number;
  @OneOf(DICE) vigor!: number;
}

export class Named {
  @Name() name!: string;
}

export class Skill extends Named {
  @OneOf(DICE) die!: number;
}

class Leadership {
  @Int({ min: 1, max: 10 }) bonus!: number;
  @Name({ description: 'A trait, recovery (from Shaken) or damage.' }) appliesTo!: string;
}

export class Edge extends Named {
  @Nested(Leadership, { optional: true }) leadership?: Leadership;
}

export class Weapon {
  @DiceNotation({ optional: true }) damage?: string;
  @Decimal({ min: 0.5, optional: true, description: 'Its short range, in inches.' }) shortRange?: number;
  @Flag({ description: 'Never lethal.' }) soft?: boolean;
  @Flag({ description: 'A nonlethal blow with its flat is at -1.' }) blade?: boolean;
  @Flag({ description: 'Uses Throwing instead of Shooting.' }) thrown?: boolean;
  @Flag() firearm?: boolean;
  @Flag({ description: 'Its magazine is empty.' }) empty?: boolean;
}

export class Gear extends Item {
  @Nested(Weapon, { optional: true }) weapon?: Weapon;
  @Int({ min: 0, max: 1000, optional: true }) armour?: number;
}

export const NEUROSES = [
  'phobia',
  'depression',
  'anxiety',
  'obsession',
  'postTraumatic',
  'hysteria',
  'multiplePersonality',
] as const;
export const UNCHOSEN = 'unchosen';

export class Neurosis {
  @OneOf([...NEUROSES, UNCHOSEN]) name!: string;
  @Int({ min: 1 }) severity!: number;
  @Flag() permanent?: boolean;
}

export const INJURIES = [
  'groin',
  'arm',
  'lessAgility',
  'lessVigor',
  'lessStrength',
  'leg',
  'scar',
  'eye',
  'lessSmarts',
] as const;
export const DURATIONS = ['permanent', 'untilHealed', 'oneDay'] as const;

export class Injury {
  @OneOf(INJURIES) injury!: (typeof INJURIES)[number];
  @OneOf(DURATIONS) lasts!: (typeof DURATIONS)[number];
}
