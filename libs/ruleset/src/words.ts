import { distance } from 'fastest-levenshtein';
import { type Coin, lazyWords, moneyText, translate, verbatim, type Words } from '#i18n';
import { msg } from './locales/index.js';

export { joined, lazyWords, listed, type Locale, LOCALES, lowerCase, translate, verbatim, type Words } from '#i18n';
export { allNames, findNamed, type KnownNames, knownNames, nameKey, type NameList, type NameTable } from '#i18n';

export { type Coin, coinsOf, moneyText } from '#i18n';

/** An amount inside a sentence: "3 thalers 4 shillings", or where coins have no names "340 in money". */
export function moneyWords(amount: number, coins: readonly Coin[]): Words {
  if (coins.length === 0) return msg('{amount} in money', { amount });
  return lazyWords((locale) => moneyText(amount, coins, locale));
}

/** "1 die", "3 dice", for text that is not translated. A message uses a plural. */
export function counted(count: number, one: string, many: string): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+2", "-1". */
export function signed(value: number): string {
  return value < 0 ? String(value) : `+${value}`;
}

/** A term of a sum as a GM says it. A term worth 0 is left out unless it is the first. */
export type Term = [label: string | Words, value: number];

/** "DES 3 + kickboxer 1 - wounds 1". */
export function sumOf(terms: readonly Term[]): Words {
  const shown = terms.filter(([, value], index) => index === 0 || value !== 0);
  return lazyWords((locale) =>
    shown
      .map(([label, value], index) => {
        const name = translate(label, locale);
        return index === 0 ? `${name} ${value}` : `${value < 0 ? '-' : '+'} ${name} ${Math.abs(value)}`;
      })
      .join(' '),
  );
}

export function totalOfTerms(terms: readonly Term[]): number {
  return terms.reduce((sum, [, value]) => sum + value, 0);
}

export const ID_PATTERN = /^[a-z0-9-]{1,64}$/;

/** The id for something that was given none; `fallback` serves for a name with no Latin letter or digit. */
export function idFromName(name: string, fallback: string): string {
  const plain = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const id = plain.replace(/[^a-z0-9]+/g, '-').replace(/^-/, '');
  return id.slice(0, 64).replace(/-$/, '') || fallback;
}

/** An id that was made from a name, numbered if it is taken: `sword`, `sword-2`. */
export function freeId(wanted: string, isTaken: (id: string) => boolean): string {
  let id = wanted;
  for (let number = 2; isTaken(id); number++) id = `${wanted.slice(0, 58).replace(/-$/, '')}-${number}`;
  return id;
}

export function nearMiss(typed: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const gap = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (gap < least && gap < candidate.length) [best, least] = [candidate, gap];
  }
  return best;
}

/** The end of a refusal: "; did you mean giorgio?", or a full stop when nothing is near. */
export function didYouMean(typed: string, known: Iterable<string>): Words {
  const near = nearMiss(typed, known);
  return near ? msg('; did you mean {near}?', { near }) : verbatim('.');
}

/** Users' text on one line and no longer than `most`, for a summary or an error. */
export function excerpt(text: string, most = 80): string {
  // A single space is left alone, which is nearly all that there is to find.
  const line = text.replace(/ [\s\p{Cc}]+|(?! )[\s\p{Cc}]+/gu, ' ').trim();
  return line.length <= most ? line : `${line.slice(0, most - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Like `excerpt`, for prose: it stops after a whole word, unless the first is itself too long. */
export function shorten(text: string, most = 80): string {
  const line = excerpt(text, most + 2);
  if (line.length <= most) return line;
  const end = line.lastIndexOf(' ', most - 1);
  return end > 0 ? `${line.slice(0, end).replace(/[,;:]$/, '')}…` : excerpt(line, most);
}
