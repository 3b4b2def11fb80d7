import { parseNotation } from '#dice';
import type { Weapon } from '../characters/shapes.js';

/** The listed average, or else that of the dice, rounded down. */
export function averageDamage({ average, damage }: Weapon): number {
  const { dice = [], modifier = 0 } = parseNotation(damage) ?? {};
  const mean = dice.reduce(
    (sum, { sign, kind, count, sides }) => sum + (sign * count * (kind === 'odd' ? 1 : sides + 1)) / 2,
    modifier,
  );
  return average ?? Math.floor(mean);
}
