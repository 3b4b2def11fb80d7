import { type Coin, readMoney } from '#i18n';
import { isObject, type Json } from '../json.js';
import type { KnownNames } from '../words.js';
import { type Field, fieldsOf, type Shape } from './field.js';

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const FLAGS = new Map([
  ...['true', 'yes', 'sì', 'si'].map((word) => [word, true] as const),
  ...['false', 'no'].map((word) => [word, false] as const),
]);

/**
 * The one of `known` that `typed` is, whatever its case and its spaces, dashes or underscores, or in any language that
 * `names` has it in; otherwise `typed`.
 */
export function spelledAs(typed: string, known: Iterable<string>, names?: KnownNames): string {
  const bare = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const options = [...known];
  if (options.includes(typed)) return typed;
  const key = names?.get(typed)?.key;
  return options.find((each) => bare(each) === bare(typed)) ?? options.find((each) => each === key) ?? typed;
}

/** A number that came as text, as one; anything else as it is. `1.000` stays text: it may mean a thousand. */
export function asNumber(value: Json): Json {
  const text = typeof value === 'string' ? value.trim().replace(/^[−–]/, '-') : '';
  return NUMBER.test(text) && !/^[+-]?[1-9]\d{0,2}\.\d{3}$/.test(text) ? Number(text) + 0 : value;
}

/**
 * Reads what a person typed, in a play file or a query string, by the types of a shape. What does not fit is left as it
 * is, for `check` to refuse by name. `entryOf` gives the seq for a word that stands in an entry's place.
 */
export function coerce(
  shape: Shape,
  value: Json | undefined,
  entryOf: (word: string) => Json = (word) => word,
  names?: KnownNames,
  coins: readonly Coin[] = [],
): Json | undefined {
  if (!isObject(value)) return value;
  const fields = fieldsOf(shape);
  const coerceOne = (field: Field, given: Json): Json => {
    if (isObject(given))
      return field.shape ? coerce(field.shape, given, entryOf, names, coins)! : coerceFigures(field, given, names);
    if (typeof given === 'string' && field.schema['x-money']) return readMoney(given, coins) ?? asNumber(given);
    const read = typeof given === 'string' ? coerceText(field, given, names) : given;
    return field.refersTo === 'entry' && typeof read === 'string' ? entryOf(read) : read;
  };
  const entries = Object.entries(value).map(([typed, given = null]): [string, Json] => {
    const name = spelledAs(typed, fields.keys(), names);
    const field = fields.get(name);
    // Two spellings of one field must not silently become one.
    if (
      !field ||
      (name !== typed &&
        Object.keys(value).some((other) => other !== typed && spelledAs(other, [name], names) === name))
    )
      return [typed, given];
    return [name, Array.isArray(given) ? given.map((each) => coerceOne(field, each)) : coerceOne(field, given)];
  });
  return Object.fromEntries(entries);
}

/** Gives each fixed choice its key where it was named in another language, as `Rapidità` for `quick`. Nothing else changes. */
export function withChoiceKeys(shape: Shape, value: Json | undefined, namesOf: () => KnownNames): Json | undefined {
  if (!isObject(value)) return value;
  let result = value;
  for (const name in value) {
    const [field, given] = [fieldsOf(shape).get(name), value[name]];
    const choices = field?.schema.enum as Json[] | undefined;
    let meant = field?.shape ? withChoiceKeys(field.shape, given, namesOf) : given;
    if (choices && typeof given === 'string' && !choices.includes(given)) {
      const key = namesOf().get(given)?.key;
      if (key && choices.includes(key)) meant = key;
    }
    if (meant !== given) result = { ...result, [name]: meant };
  }
  return result;
}

function coerceText({ schema }: Field, text: string, names?: KnownNames): Json {
  if (schema.type === 'integer' || schema.type === 'number') return asNumber(text);
  if (schema.type === 'boolean') return FLAGS.get(text.trim().toLowerCase()) ?? text;
  if (Array.isArray(schema.enum)) return spelledAs(text.trim(), schema.enum as string[], names);
  return schema.pattern || schema.anyOf ? text.trim().toLowerCase() : text;
}

function asNumbers(figure: Json): Json {
  if (!isObject(figure)) return asNumber(figure);
  return Object.fromEntries(Object.entries(figure).map(([name, inner = null]) => [name, asNumber(inner)]));
}

function coerceFigures({ schema }: Field, figures: Record<string, Json | undefined>, names?: KnownNames): Json {
  if (!isObject(schema.properties)) return figures;
  const known = Object.keys(schema.properties);
  const meant = Object.keys(figures).map((name) => spelledAs(name, known, names));
  // Two names of one figure stay two figures.
  const nameOf = (typed: string, index: number): string =>
    meant.filter((each) => each === meant[index]).length > 1 ? typed : meant[index]!;
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure = null], index) => [nameOf(name, index), asNumbers(figure)]),
  );
}
