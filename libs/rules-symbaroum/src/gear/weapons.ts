import { isEquipped, refuse } from '#ruleset';
import type { Hero, Playing } from '../game.js';
import { hasQuality, type WeaponKind } from './items.js';

const BARE_HANDS = 4;
const DICE: Record<WeaponKind, number> = {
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
  const item = play.item(hero, id);
  const { weapon } = item;
  if (!weapon) {
    refuse('not-a-weapon', [hero], {
      en: `${item.name} is not a weapon. Name one, or none for bare hands.`,
      it: `${item.name} non è un’arma. Indicane una, o nessuna per le mani nude.`,
    });
  }
  play.limit(isEquipped(item), 'weapon-not-drawn', [hero], {
    en: `${hero.name} has put ${item.name} away. Draw it first.`,
    it: `${hero.name} ha riposto ${item.name}. Prima va estratta.`,
  });
  const { kind = 'oneHanded', die = DICE[kind] } = weapon;
  if (oneHanded && (kind === 'heavy' || kind === 'long')) return { die: DICE.oneHanded, toHit: 0, extraDamage: 0 };
  return { die, toHit: Number(hasQuality(weapon, 'precise')), extraDamage: Number(hasQuality(weapon, 'deepImpact')) };
}

export function hasLongWeapon({ items }: Hero): boolean {
  return items.some((item) => isEquipped(item) && item.weapon?.kind === 'long');
}
