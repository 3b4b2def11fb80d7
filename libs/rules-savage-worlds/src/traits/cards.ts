import { RANKS, SUITS } from '#dice';

export function isJoker(card: string): boolean {
  return card.endsWith('joker');
}

export function isRed(card: string): boolean {
  return card === 'red-joker' || /[HD]$/.test(card);
}

/** 2 to 10, then 11 for a Jack up to 14 for an Ace, and 15 for a Joker. */
export function valueOf(card: string): number {
  return isJoker(card) ? 15 : 2 + RANKS.findIndex((rank) => rank === card.slice(0, -1));
}

/** Sorts the best first: by rank, then spades, hearts, diamonds, clubs. */
export function byCard(a: string, b: string): number {
  const suit = (card: string): number => SUITS.findIndex((each) => card.endsWith(each));
  return valueOf(b) - valueOf(a) || suit(a) - suit(b);
}
