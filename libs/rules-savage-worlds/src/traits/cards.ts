import { RANKS, SUITS } from '#dice';
import { verbatim, type Words } from '#ruleset';
import { msg } from '../locales/index.js';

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

const PIPS: Record<string, string> = { S: '♠', H: '♥', D: '♦', C: '♣' };

/** "K♥", "red Joker". */
export function cardWords(card: string): Words {
  if (isJoker(card)) return isRed(card) ? msg('red Joker') : msg('black Joker');
  return verbatim(card.replace(/[SHDC]$/, (suit) => PIPS[suit]!));
}
