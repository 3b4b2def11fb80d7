import type { Entry } from './entry.js';

const PER_VALUE = 24;

/** About how many bytes of heap some plain data takes. Text counts twice, as it does when it is not Latin-1. */
export function weigh(value: unknown): number {
  if (typeof value === 'string') return PER_VALUE + 2 * value.length;
  if (typeof value !== 'object' || value === null) return PER_VALUE;
  let weight = PER_VALUE;
  for (const inner of Array.isArray(value) ? value : Object.values(value)) weight += weigh(inner);
  return weight;
}

const weights = new WeakMap<Entry, number>();

/** The same for an entry, worked out once. */
export function weightOf(entry: Entry): number {
  let weight = weights.get(entry);
  if (weight === undefined) weights.set(entry, (weight = weigh(entry)));
  return weight;
}

/** The first items that weigh no more than `most` together, and always the very first. */
export function firstWithin<T>(items: readonly T[], most: number, weightOfItem: (item: T) => number): T[] {
  let total = 0;
  const over = items.findIndex((item) => (total += weightOfItem(item)) > most);
  return items.slice(0, over < 0 ? items.length : Math.max(1, over));
}
