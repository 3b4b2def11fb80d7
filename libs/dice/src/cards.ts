import type { Die } from './roll.js';

export const RANKS = ['2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const JOKERS = ['red-joker', 'black-joker'] as const;

/** The order is part of the stored format: seeded draws index into it. */
export const DECK: readonly string[] = [...SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit)), ...JOKERS];

export function drawCards(count: number, out: readonly string[], die: Die): string[] {
  const deck = DECK.filter((card) => !out.includes(card));
  return Array.from({ length: Math.min(count, deck.length) }, () => deck.splice(die(deck.length) - 1, 1)[0]!);
}
