import { Decimal, Flag, Int, Item, Name, nameKey, Nested, OneOf } from '#ruleset';
import { ARMOUR_QUALITIES, WEAPON_QUALITIES } from '../names.js';

export const WEAPON_KINDS = ['short', 'thrown', 'oneHanded', 'long', 'bow', 'heavy', 'crossbow'] as const;
export const ARMOURS = ['light', 'medium', 'heavy'] as const;
export const PROJECTILES = ['plain', 'quality', 'mystical'] as const;
export const FOODS = ['dried', 'waybread'] as const;

export type WeaponKind = (typeof WEAPON_KINDS)[number];

export class Weapon {
  @Int({ min: 2, max: 100, optional: true, description: 'Its sides; by its kind when left out.' }) die?: number;
  @OneOf(WEAPON_KINDS, { optional: true }) kind?: WeaponKind;
  @Flag({
    unlessSaid: 'rules',
    description: 'Screens offer it for shots and not for melee. By its kind when left out.',
  })
  ranged?: boolean;
  @Name({ list: true, optional: true, description: 'precise, deepImpact, balanced or any other.' })
  qualities?: string[];
}

export class Gear extends Item {
  @Nested(Weapon, { optional: true }) weapon?: Weapon;
  @OneOf(ARMOURS, { optional: true }) armour?: (typeof ARMOURS)[number];
  @Name({ list: true, optional: true, description: 'Of armour: flexible, cumbersome or any other.' })
  qualities?: string[];
  @Name({ optional: true, description: 'Special armour works only for this folk.' }) wearer?: string;
  @Int({ min: 0, optional: true, description: 'Its bonus to Defence.' }) shield?: number;
  @OneOf(PROJECTILES, { optional: true }) projectile?: (typeof PROJECTILES)[number];
  @OneOf(FOODS, { optional: true }) food?: (typeof FOODS)[number];
  @Flag({ description: 'A herbal remedy. By its name when left out.' }) remedy?: boolean;
  @Decimal({ min: 0, optional: true, description: 'How many items one of these counts as.' }) weight?: number;
}

/** "Deep impact" is `deepImpact`, and from version 2 so is "Impatto profondo". */
export function hasQuality(thing: { qualities?: string[] } | undefined, quality: string, version: number): boolean {
  const isIt = (name: string): boolean =>
    version < 2
      ? nameKey(name).replace(/[ -]/g, '') === nameKey(quality)
      : (WEAPON_QUALITIES.get(name) ?? ARMOUR_QUALITIES.get(name))?.key === quality;
  return thing?.qualities?.some(isIt) ?? false;
}
