import { isEquipped, nameKey } from '#ruleset';
import type { Hero } from '../game.js';
import { FOLK } from '../names.js';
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
function worn({ items, folk = '' }: Hero, version: number): Gear[] {
  const keyOf = (name: string): string => (version < 2 ? nameKey(name) : FOLK.keyOf(name));
  return items.filter((item) => isEquipped(item) && (!item.wearer || keyOf(item.wearer) === keyOf(folk)));
}

/** Without a version, by today's rules. */
export function bestArmour(hero: Hero, version = Infinity): Protection | undefined {
  const pieces = worn(hero, version).flatMap((item) => {
    if (!item.armour) return [];
    const { die, hindrance } = PROTECTION[item.armour];
    const change = (hasQuality(item, 'flexible', version) ? -2 : 0) + (hasQuality(item, 'cumbersome', version) ? 1 : 0);
    return { die, hindrance: hindrance + change };
  });
  return pieces.sort((a, b) => b.die - a.die || a.hindrance - b.hindrance)[0];
}

/** The best shield, which is at least +1, and 1 for a balanced weapon. */
export function guardBonus(hero: Hero, version: number): number {
  const shields = worn(hero, version).map(({ shield }) => (shield === undefined ? 0 : Math.max(1, shield)));
  return (
    Math.max(0, ...shields) + Number(worn(hero, version).some(({ weapon }) => hasQuality(weapon, 'balanced', version)))
  );
}
