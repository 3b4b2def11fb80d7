import { isEquipped, nameKey } from '#ruleset';
import type { Hero } from '../game.js';
import { type Gear, hasQuality } from './items.js';

export interface Protection {
  die: number;
  hindrance: number;
}

export const PROTECTION = {
  light: { die: 4, hindrance: 2 },
  medium: { die: 6, hindrance: 3 },
  heavy: { die: 8, hindrance: 4 },
};

/** What is in use, less special armour that was made for another kind of wearer. */
function worn({ items, folk = '' }: Hero): Gear[] {
  return items.filter((item) => isEquipped(item) && (!item.wearer || nameKey(item.wearer) === nameKey(folk)));
}

export function bestArmour(hero: Hero): Protection | undefined {
  const pieces = worn(hero).flatMap((item) => {
    if (!item.armour) return [];
    const { die, hindrance } = PROTECTION[item.armour];
    const change = (hasQuality(item, 'flexible') ? -2 : 0) + (hasQuality(item, 'cumbersome') ? 1 : 0);
    return { die, hindrance: hindrance + change };
  });
  return pieces.sort((a, b) => b.die - a.die || a.hindrance - b.hindrance)[0];
}

/** The best shield, which is at least +1, and 1 for a balanced weapon. */
export function guardBonus(hero: Hero): number {
  const shields = worn(hero).map(({ shield }) => (shield === undefined ? 0 : Math.max(1, shield)));
  return Math.max(0, ...shields) + Number(worn(hero).some(({ weapon }) => hasQuality(weapon, 'balanced')));
}
