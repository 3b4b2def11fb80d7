import type { CatalogueItem, Locale } from '#api';
import { allNames, type KnownName, translate } from '#i18n';
import { formatAt } from '../sheets/figures.js';
import { generalPath, type Schema } from './schema.js';

export type Worded = Pick<CatalogueItem, 'labels'> & Partial<Pick<CatalogueItem, 'layout' | 'commands'>>;

export interface Labels {
  language: Locale;
  /** That of the form's command, if it has one. */
  schema?: Schema;
  field(this: void, path: string): string;
  help(this: void, path: string): string | undefined;
  choice(this: void, path: string, value: string | number): string;
  /** The names that the game knows for a field of free text. */
  names(this: void, path: string): readonly KnownName[] | undefined;
}

/** "Power dice" for `powerDice`, when a game has no words for it. A table's own names stay as they were typed. */
function spelledOut(key: string): string {
  const spaced = /^[a-z]+([A-Z][a-z]+)+$/.test(key) ? key.replace(/[A-Z]/g, ' $&').toLowerCase() : key;
  return spaced.charAt(0).toUpperCase() + spaced.slice(1);
}

/** The game's words for the fields of one form. The most specific key wins. */
export function labelsOf({ labels, layout, commands }: Worded, scope: string, language: Locale): Labels {
  const first = (keys: string[]): string | undefined => {
    const found = keys.find((key) => Object.hasOwn(labels, key));
    return found && translate(labels[found]!, language);
  };
  const isDie = (path: string): boolean => !!layout && formatAt(layout, path.replace(/^set\./, '')) === 'die';
  const lastOf = (path: string): string => generalPath(path).split('.').at(-1)!;
  const keysOf = (path: string): string[] => {
    const parts = generalPath(path).split('.');
    return [`${scope}.${parts.join('.')}`, parts.slice(-2).join('.'), `${scope}.${parts.at(-1)}`, parts.at(-1)!].filter(
      (key, index) => index !== 1 || parts.length > 1,
    );
  };
  return {
    language,
    schema: commands?.find(({ type }) => type === scope)?.schema,
    field: (path) => first(keysOf(path)) ?? spelledOut(lastOf(path)),
    help: (path) => first(keysOf(path).map((key) => `${key}.help`)),
    choice: (path, value) =>
      first([...keysOf(path).map((key) => `${key}.${value}`), `${scope}.${value}`, `${value}`]) ??
      (typeof value === 'number' && isDie(path)
        ? `d${value}`
        : spelledOut(allNames(layout?.names).nameIn(String(value), language))),
    names: (path) =>
      layout?.names?.find(({ fields }) => fields.some((field) => `.${generalPath(path)}`.endsWith(`.${field}`)))?.names,
  };
}
