import { isEquipped } from '#ruleset';
import type { Hero } from '../game.js';
import type { ArmourPenalties } from './shapes.js';

/** Only the best piece counts. */
export function armourOf({ items }: Hero): number {
  return Math.max(0, ...items.filter(isEquipped).map(({ armour = 0 }) => armour));
}

/** The worst penalty of that sort among the pieces worn: 0 or less. */
export function hindrance({ items }: Hero, sort: keyof ArmourPenalties): number {
  return Math.min(0, ...items.filter(isEquipped).map(({ penalties }) => penalties?.[sort] ?? 0));
}

export function bareDefence(hero: Hero): number {
  return hero.defence + hindrance(hero, 'agility');
}
