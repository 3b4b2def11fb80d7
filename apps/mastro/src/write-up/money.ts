import { type Coin, coinsOf, verbatim, type Words } from '#i18n';
import { msg } from '../locales/index.js';
import { keysOf, type Phrase } from './phrase.js';
import { type Context, isAside } from './reading.js';
import { AND, CURRENCIES, MONEY, TO } from './vocabulary.js';

export interface Sum {
  /** In the smallest coin. */
  money: number;
  rest: Phrase;
  remark?: Words;
}

const SIGN = { has: (key: string): boolean => /^\p{Sc}$/u.test(key) };

/** "A gold ring" is no sum. */
const endsSum = (rest: Phrase | undefined): boolean =>
  rest !== undefined && (isAside(rest) || rest.after(TO) !== undefined);

/** Reads "3 thalers and 4 shillings". */
function readCoins(words: Phrase, coins: readonly Coin[]): Sum | undefined {
  const counted = words.counted();
  if (!counted) return undefined;
  for (const { name, plural = name, value } of coins) {
    const names = [name, plural].flatMap((each) => keysOf(typeof each === 'string' ? verbatim(each) : each));
    const rest = counted.rest.after(new Set(names));
    if (!rest) continue;
    const more = readCoins(rest.after(AND) ?? rest, coins);
    if (more || endsSum(rest)) return { money: counted.count * value + (more?.money ?? 0), rest: more?.rest ?? rest };
  }
  return undefined;
}

/** Reads a sum from the start of a phrase: in the campaign's coins, or as "50", "$50" or "50 gold". */
export function readSum(words: Phrase, { presentation, state }: Context): Sum | undefined {
  const coins = coinsOf(presentation.layout, state.settings);
  const [inCoins, counted] = [readCoins(words, coins), (words.after(SIGN) ?? words).counted()];
  if (inCoins || !counted) return inCoins;
  const { count: money, isFigure, rest: unit } = counted;
  // Where the coins have names, any other name could mean any of them.
  const afterCurrency = coins.length === 0 ? unit.after(CURRENCIES) : undefined;
  const rest = [afterCurrency, unit.after(MONEY), unit.after(SIGN), isFigure ? unit : undefined].find(endsSum);
  if (!rest) return undefined;
  if (rest === afterCurrency) {
    const coin = unit.slice(0, unit.length - rest.length).typed;
    return { money, rest, remark: msg('“{coin}” is taken for the campaign’s money.', { coin }) };
  }
  const smallest = coins.length > 1 ? coins.at(-1) : undefined;
  const coin = smallest?.plural ?? smallest?.name;
  return { money, rest, remark: coin ? msg('No coin is named, so it is counted in {coin}.', { coin }) : undefined };
}
