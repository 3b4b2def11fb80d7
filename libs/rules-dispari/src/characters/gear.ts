import { Decimal, EntrySeq, Flag, Int, Item, Name, Nested, OneOf, Text } from '#ruleset';
import { FIGURE } from './figures.js';

export const RANGE_KINDS = [
  'stone',
  'javelin',
  'throwingKnife',
  'sling',
  'pistol',
  'crossbow',
  'rifle',
  'bow',
] as const;

export class Weapon {
  @Int({ min: 1, max: 20 }) offence!: number;
  @Flag({ default: true, unlessSaid: 'rules' }) muscle?: boolean;
  @OneOf(['wounds', 'stun', 'mixed'], { default: 'wounds' }) damage?: 'wounds' | 'stun' | 'mixed';
  @Decimal({ min: 0.1, optional: true, description: 'In metres. It wins over the table of ranges.' })
  baseRange?: number;
  @OneOf(RANGE_KINDS, { optional: true, description: 'Its row in the table of ranges.' })
  range?: (typeof RANGE_KINDS)[number];
  @Int({ ...FIGURE, optional: true, description: 'The COR that a bow is built for.' }) builtFor?: number;
  @Flag() selfLoading?: boolean;
  @Name({ optional: true, description: 'What some talents are weak to, such as fire.' }) source?: string;
}

/** An item as a character starts with it or finds it. */
export class NewGear extends Item {
  @Nested(Weapon, { optional: true }) weapon?: Weapon;
  @Int({ min: 0, max: 100, optional: true }) armour?: number;
  @Flag() shield?: boolean;
  @Flag({ description: 'An area weapon, such as a grenade.' }) area?: boolean;
  @Flag({ description: 'Each use takes one of them.' }) singleUse?: boolean;
}

/** An item with all that play has done to it. */
export class Gear extends NewGear {
  @Flag() unloaded?: boolean;
  @Flag({ description: 'Lost in a grapple, until it is equipped again.' }) dropped?: boolean;
  @EntrySeq({ optional: true, description: 'The entry that declared it loot.' }) declared?: number;
  @Int({ min: 0, max: 100, optional: true }) value?: number;
  @Int({ min: 0, max: 100, optional: true }) bonus?: number;
  @Int({ min: 0, max: 5, optional: true }) ability?: number;
  @Text({ optional: true }) abilityText?: string;
  @Int({ min: 0, optional: true, description: 'How many of a batch are special, when not all are.' }) special?: number;
  @Decimal({
    min: 0,
    optional: true,
    derived: true,
    description: 'The base range in these hands. The sheet works it out.',
  })
  reach?: number;
}
