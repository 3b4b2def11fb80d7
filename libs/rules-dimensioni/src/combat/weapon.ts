import { parseNotation } from '#dice';
import { refuse } from '#ruleset';
import type { Weapon } from '../characters/shapes.js';
import type { Hero, Playing } from '../game.js';

export function weaponOf(play: Playing, hero: Hero, id: string): Weapon {
  const { name, weapon } = play.item(hero, id);
  if (weapon) return weapon;
  refuse('not-a-weapon', [hero], {
    en: `${name} is not a weapon. Name an item that has a skill and damage.`,
    it: `${name} non è un’arma. Indica un oggetto che abbia abilità e danno.`,
  });
}

/** The listed average, or else that of the dice, rounded down. */
export function averageDamage({ average, damage }: Weapon): number {
  const { dice = [], modifier = 0 } = parseNotation(damage) ?? {};
  const mean = dice.reduce(
    (sum, { sign, kind, count, sides }) => sum + (sign * count * (kind === 'odd' ? 1 : sides + 1)) / 2,
    modifier,
  );
  return average ?? Math.floor(mean);
}
