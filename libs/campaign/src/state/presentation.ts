import type { Coin, Description, Words } from '#ruleset';

/** A game's description, with the words that every game has. */
export interface Presentation extends Omit<Description, 'labels'> {
  labels: ReadonlyMap<string, Words>;
  coins: readonly Coin[];
  label(this: void, key: string): Words;
  called(this: void, name: string): Words;
}

/** Falls back on the last part of a dotted key. */
export function labelIn(labels: ReadonlyMap<string, Words>, key: string): Words | undefined {
  return labels.get(key) ?? labels.get(key.slice(key.lastIndexOf('.') + 1));
}
