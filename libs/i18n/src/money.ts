import { nameKey } from './names.js';
import { type Locale, LOCALES } from './locales.js';
import { translate, type Words } from './words.js';

/** One denomination. Money itself is always a whole number of the smallest. */
export interface Coin {
  name: Words | string;
  /** Without it, `name` serves for any number: "3 gp". */
  plural?: Words | string;
  /** In the smallest coin. */
  value: number;
}

/** A campaign's own coins, or else its game's, the largest first. With none, money is a plain number. */
export function coinsOf(layout: { coins?: readonly Coin[] } | undefined, settings?: object): Coin[] {
  const own = (settings as { coins?: readonly Coin[] } | undefined)?.coins;
  return (own?.length ? own : (layout?.coins ?? [])).toSorted((a, b) => b.value - a.value);
}

/** How many of each coin make up an amount, with as few as can be of the small ones. */
export function inCoins(amount: number, coins: readonly Coin[]): number[] {
  let left = amount;
  return coins.map(({ value }) => {
    const count = Math.floor(left / value);
    left -= count * value;
    return count;
  });
}

export function coinName({ name, plural = name }: Coin, count: number, locale: Locale): string {
  return translate(count === 1 ? name : plural, locale);
}

/** "3 thalers 4 shillings". */
export function moneyText(amount: number, coins: readonly Coin[], locale: Locale): string {
  if (amount < 0) return `−${moneyText(-amount, coins, locale)}`;
  if (coins.length === 0) return String(amount);
  const parts = inCoins(amount, coins).flatMap((count, index) =>
    count > 0 ? `${count} ${coinName(coins[index]!, count, locale)}` : [],
  );
  return parts.join(' ') || `0 ${coinName(coins.at(-1)!, 0, locale)}`;
}

const AND = /[\s,+]+(?:and|e|y)[\s,]*$|[\s,+]+$/i;

/** The amount that "3 thalers and 4 shillings" means, in any language. Nothing if any part of it is not a coin. */
export function readMoney(text: string, coins: readonly Coin[]): number | undefined {
  const [before, ...parts] = text.trim().split(/(\d+)/);
  if (before !== '' || parts.length === 0) return undefined;
  let amount = 0;
  for (let at = 0; at < parts.length; at += 2) {
    const typed = nameKey(parts[at + 1]!.slice(0, 300).replace(AND, '').trim());
    const coin = coins.find((each) =>
      LOCALES.some((locale) => [1, 2].some((count) => nameKey(coinName(each, count, locale)) === typed)),
    );
    if (!coin) return undefined;
    amount += Number(parts[at]) * coin.value;
  }
  return amount;
}
