import type { Person } from '../game.js';

/** The best armour in use, and 1 for a shield. This is what costs dice. */
export function wornArmour({ items }: Person): number {
  const inUse = items.filter(({ equipped }) => equipped !== false);
  return Math.max(0, ...inUse.map(({ armour = 0 }) => armour)) + Number(inUse.some(({ shield }) => shield));
}

/** What stops damage: a hide or a talent protects too, and weighs nothing. */
export function armourOf(person: Person): number {
  return person.talents.reduce((sum, { armour = 0 }) => sum + armour, wornArmour(person));
}
