import type { Words } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Phrase } from './phrase.js';
import { type Context, isAside } from './reading.js';
import { CURRENCIES, MONEY, TO } from './vocabulary.js';

export interface Sum {
  /** In the smallest coin. */
  money: number;
  rest: Phrase;
  remark?: Words;
}

const SIGN = { has: (key: string): boolean => /^\p{Sc}$/u.test(key) };

/** Reads "50", "$50" or "50 gold" from the start of a phrase. */
export function readSum(words: Phrase, _context: Context): Sum | undefined {
  const counted = (words.after(SIGN) ?? words).counted();
  if (!counted) return undefined;
  const { count: money, isFigure, rest: unit } = counted;
  const rests = [unit.after(CURRENCIES), unit.after(MONEY), unit.after(SIGN), isFigure ? unit : undefined];
  // "A gold ring" is no sum.
  const rest = rests.find((each) => each && (isAside(each) || each.after(TO)));
  if (!rest) return undefined;
  const coin = unit.slice(0, unit.length - rest.length).typed;
  return {
    money,
    rest,
    remark: rest === rests[0] ? msg('“{coin}” is taken for the campaign’s money.', { coin }) : undefined,
  };
}
