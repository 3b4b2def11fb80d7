import { useMemo } from 'react';
import type { CatalogueItem, Json, JsonObject, Locale } from '#api';
import { allNames, type Coin, coinsOf, moneyText } from '#i18n';
import { useCampaign } from '../api/index.js';
import { isObject } from '../forms/schema.js';
import { translate, useLanguage } from '../i18n/index.js';
import { formatAt, valueAt } from './figures.js';
import { msg } from './locales/index.js';

export interface Wording {
  /** The game's words for a key, or for the last part of a dotted one, or else the key itself: a table's own skill. */
  label(this: void, key: string): string;
  /** The name of an item or a skill, translated if the game knows it. */
  called(this: void, name: string): string;
  /** The name of a figure: "COR", "Thief: Level". With the sheet, an item goes by its name. */
  figure(this: void, path: string, sheet?: JsonObject): string;
  /** The value of the figure at `path`: "d8", "+2", "Prone, Shaken". */
  value(this: void, path: string, value: Json | undefined): string;
  /** The campaign's coins, the largest first, and an amount in them. */
  coins: Coin[];
  money(this: void, amount: number): string;
}

const NOTHING = '–';
const FREE_TEXT = /(^|\.)(name|text|notes?|description)$/;

export function wordingOf({ labels, layout }: CatalogueItem, language: Locale, settings?: object): Wording {
  const coins = coinsOf(layout, settings);
  const money = (amount: number): string => moneyText(amount, coins, language);
  const known = (key: string): string | undefined =>
    Object.hasOwn(labels, key) ? translate(labels[key]!, language) : undefined;
  const called = (name: string): string => allNames(layout.names).nameIn(name, language);
  const word = (key: string): string => known(key) ?? called(key);
  const label = (key: string): string => known(key) ?? word(key.slice(key.lastIndexOf('.') + 1));

  function figure(path: string, sheet?: JsonObject): string {
    const [first = '', ...rest] = path.split('.');
    const last = rest.pop();
    if (last === undefined || rest.length === 0 || known(path)) return label(path);
    if (last === 'name') return word(first);
    const name = valueAt(sheet, `${first}.${rest[0]}.name`);
    const owners = typeof name === 'string' ? [name, ...rest.slice(1)] : rest;
    return `${owners.map(word).join(', ')}: ${known(`${first}.${last}`) ?? word(last)}`;
  }

  function value(path: string, given: Json | undefined): string {
    if (given === undefined || given === null || given === '') return NOTHING;
    if (typeof given === 'boolean') return translate(given ? msg('Yes') : msg('No'), language);
    if (typeof given === 'string' && path.endsWith('.name')) return called(given);
    if (typeof given === 'string') return FREE_TEXT.test(path) ? given : word(given);
    if (Array.isArray(given)) return given.map((each) => value(path, each)).join(', ') || NOTHING;
    if (isObject(given)) {
      const parts = Object.entries(given).filter(([key]) => key !== 'id');
      return parts
        .map(
          ([key, part]) =>
            `${key === 'name' ? '' : `${word(key)}: `}${value(key === 'name' ? `${path}.name` : key, part)}`,
        )
        .join(', ');
    }
    if (path === 'money') return money(given);
    const format = formatAt(layout, path);
    if (format === 'die' && given > 0) return given > 12 ? `d12+${given - 12}` : `d${given}`;
    return format === 'signed' && given >= 0 ? `+${given}` : String(given);
  }

  return { label, called, figure, value, coins, money };
}

export function useWording(): Wording {
  const [{ game, campaign }, language] = [useCampaign(), useLanguage()];
  return useMemo(() => wordingOf(game, language, campaign.settings), [game, language, campaign.settings]);
}
