import type { Hero } from '../game.js';
import { bestArmour, guardBonus } from '../gear/armour.js';
import { encumbrance } from '../gear/load.js';

export function maxToughness({ attributes }: Hero): number {
  return Math.max(10, attributes.strong);
}

/** What is left. */
export function toughness(hero: Hero): number {
  return Math.max(0, maxToughness(hero) - hero.harm);
}

export function painThreshold({ attributes, painThreshold: set }: Hero): number {
  return set ?? Math.ceil(attributes.strong / 2);
}

export function corruptionThreshold({ attributes, corruptionThreshold: set }: Hero): number {
  return set ?? Math.ceil(attributes.resolute / 2);
}

export function totalCorruption({ corruption }: Hero): number {
  return corruption.temporary + corruption.permanent;
}

/** Quick, less the armour's hindrance and the load, plus bonuses. Without a version, by today's rules. */
export function defenceOf(hero: Hero, version = Infinity): number {
  const hindrance = (bestArmour(hero, version)?.hindrance ?? 0) + encumbrance(hero);
  return hero.defence ?? hero.attributes.quick - hindrance + guardBonus(hero, version) + hero.defenceBonus;
}
