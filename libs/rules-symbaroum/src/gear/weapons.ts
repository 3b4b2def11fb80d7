import { isEquipped, weaponInHand } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { type Gear, hasQuality, type WeaponKind } from './items.js';

const BARE_HANDS = 4;
const RANGED: WeaponKind[] = ['thrown', 'bow', 'crossbow'];
export const DICE: Record<WeaponKind, number> = {
  short: 6,
  thrown: 6,
  oneHanded: 8,
  long: 8,
  bow: 8,
  heavy: 10,
  crossbow: 10,
};

/** A weapon as it is being used. */
export interface Arms {
  die: number;
  toHit: number;
  extraDamage: number;
}

/** A heavy or long weapon in one hand loses its good qualities and deals one-handed damage. */
export function armsOf(play: Playing, hero: Hero, id: string | undefined, oneHanded = false): Arms {
  if (id === undefined) return { die: BARE_HANDS, toHit: 0, extraDamage: 0 };
  const weapon = weaponInHand(play, hero, id);
  const { kind = 'oneHanded', die = DICE[kind] } = weapon;
  if (oneHanded && (kind === 'heavy' || kind === 'long')) return { die: DICE.oneHanded, toHit: 0, extraDamage: 0 };
  return {
    die,
    toHit: Number(hasQuality(weapon, 'precise', play.version)),
    extraDamage: Number(hasQuality(weapon, 'deepImpact', play.version)),
  };
}

/** An item as the sheet shows it, which says of a bow that it shoots. */
export function withRange(item: Gear): Gear {
  const shoots = item.weapon?.kind !== undefined && RANGED.includes(item.weapon.kind);
  return shoots ? { ...item, weapon: { ranged: true, ...item.weapon } } : item;
}

export function hasLongWeapon({ items }: Hero): boolean {
  return items.some((item) => isEquipped(item) && item.weapon?.kind === 'long');
}
