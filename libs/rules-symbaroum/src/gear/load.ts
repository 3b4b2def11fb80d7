import type { Hero, Playing } from '../game.js';
import { msg } from '../locales/index.js';
import type { Gear } from './items.js';

type Carrier = Pick<Hero, 'name' | 'kind' | 'items' | 'attributes'>;

/** A quiver is one item however full it is, and a day's dried food is half of one. */
function weightOf({ weight, quantity = 1, projectile, food }: Gear): number {
  if (weight !== undefined) return weight * quantity;
  return projectile ? 1 : (food === 'dried' ? 0.5 : 1) * quantity;
}

export function loadOf({ items }: Carrier): number {
  return Math.round(100 * items.reduce((sum, item) => sum + weightOf(item), 0)) / 100;
}

/** Each whole item beyond Strong costs 1 Defence. */
export function encumbrance(hero: Carrier): number {
  return Math.max(0, Math.floor(loadOf(hero)) - hero.attributes.strong);
}

export function isOverloaded(hero: Carrier): boolean {
  return loadOf(hero) > 2 * hero.attributes.strong;
}

export function checkLoad(play: Playing, hero: Carrier): void {
  const [load, most] = [loadOf(hero), 2 * hero.attributes.strong];
  play.limit(
    !isOverloaded(hero),
    'overloaded',
    [hero],
    msg('{hero} can carry 2 x Strong items: {most}, not {load}.', { hero: hero.name, most, load }),
  );
}
