import type { Json, JsonObject } from '#api';
import { fieldsOf, isMadeId, isObject, pathTo, type Schema } from './schema.js';

function inside(holder: Json | undefined, key: string): Json | undefined {
  if (Array.isArray(holder)) return holder[Number(key)];
  return isObject(holder) && Object.hasOwn(holder, key) ? holder[key] : undefined;
}

export function valueAt(data: Json | undefined, path: string): Json | undefined {
  return path.split('.').reduce(inside, data);
}

/** Every value that a path reaches, where `*` is each element or field. */
export function valuesAt(data: Json | undefined, path: string): Json[] {
  const step = (holder: Json, key: string): (Json | undefined)[] =>
    key === '*' && typeof holder === 'object' ? Object.values(holder ?? {}) : [inside(holder, key)];
  return path
    .split('.')
    .reduce<Json[]>(
      (found, key) => found.flatMap((each) => step(each, key)).filter((each) => each != null),
      [data ?? null],
    );
}

/** A copy of `data` with `value` at `path`. */
export function withValue(data: JsonObject, path: string, value: Json | undefined): JsonObject {
  const put = (holder: Json | undefined, [key, ...rest]: string[]): Json | undefined => {
    if (key === undefined) return value;
    const inner = put(inside(holder, key), rest);
    if (!/^\d+$/.test(key) || isObject(holder)) return { ...(isObject(holder) ? holder : {}), [key]: inner };
    return Object.assign(Array.isArray(holder) ? [...holder] : [], { [key]: inner });
  };
  return put(data, path.split('.')) as JsonObject;
}

/** What an element of a sheet's list is known by in a command. */
export function keyOf(element: Json): string {
  return String(isObject(element) ? (element.id ?? element.name) : element);
}

export function nameOf(element: Json): string {
  return String(isObject(element) ? (element.name ?? element.id) : element);
}

/** An id made from a name, and numbered if it is taken. */
export function freeId(name: string, taken: readonly Json[], fallback: string): string {
  const letters = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const base =
    letters
      .replace(/[^a-z0-9]+/g, '-')
      .slice(0, 58)
      .replace(/^-|-$/g, '') || fallback;
  let id = base;
  for (let n = 2; taken.includes(id); n++) id = `${base}-${n}`;
  return id;
}

const isBlank = (value: Json | undefined): boolean =>
  value === undefined || (isObject(value) && Object.keys(value).length === 0);

/** A list that may not be empty is unanswered once its last row is removed. */
const isUnanswered = ({ minItems }: Schema, value: Json | undefined): boolean =>
  isBlank(value) || (Array.isArray(value) && value.length === 0 && Boolean(minItems));

const shapeOf = (schema: Schema): Schema => schema.anyOf?.find(({ type }) => type === 'object') ?? schema;

function tidyValue(schema: Schema, value: Json | undefined, ids: Json[] = []): Json | undefined {
  if (Array.isArray(value)) {
    const taken = valuesAt(value, '*.id');
    const elements = value.map((each) => tidyValue(schema.items ?? {}, each ?? undefined, taken));
    return elements.filter((each): each is Json => !isBlank(each));
  }
  if (!isObject(value)) return value;
  const { required = [], additionalProperties } = shapeOf(schema);
  const fields = new Map(fieldsOf(schema));
  const tidy = Object.entries(value).flatMap(([name, given]): [string, Json][] => {
    if (!fields.has(name) && additionalProperties === false) return [];
    const inner = tidyValue(fields.get(name) ?? {}, given);
    const isLeftOut = !required.includes(name) && isUnanswered(fields.get(name) ?? {}, inner);
    return inner === undefined || isLeftOut ? [] : [[name, inner]];
  });
  for (const [name, { type, minItems }] of fields) {
    if (type === 'array' && !minItems && required.includes(name) && !value[name]) tidy.push([name, []]);
  }
  if (required.includes('id') && !value.id && typeof value.name === 'string') {
    ids.push(freeId(value.name, ids, 'item'));
    tidy.push(['id', ids.at(-1)!]);
  }
  return Object.fromEntries(tidy);
}

/** A form's value as a command wants it: without what was left blank or is not in the schema, and with ids made from names. */
export function tidied(schema: Schema | JsonObject, value: JsonObject): JsonObject {
  return tidyValue(schema as Schema, value) as JsonObject;
}

/** The paths of the required fields that are still empty. All other checks are the server's. */
export function missingIn(schema: Schema | JsonObject, value: Json | undefined, path = ''): string[] {
  const { items, minItems = 0 } = schema as Schema;
  if (items) {
    const elements = Array.isArray(value) ? value : [];
    const begun = [...elements.entries()].filter(([, each]) => !isBlank(tidyValue(items, each ?? undefined)));
    if (begun.length < minItems && elements.length < minItems) return [path];
    const checked = begun.length < minItems ? [...elements.entries()] : begun;
    return checked.flatMap(([index, each]) => missingIn(items, each, pathTo(path, index)));
  }
  if ((schema as Schema).type !== 'object' && !isObject(value)) return value == null ? [path] : [];
  const shape = shapeOf(schema as Schema);
  return fieldsOf(shape).flatMap(([name, field]) => {
    const given = inside(value, name);
    const isNeeded = shape.required?.includes(name) && !isMadeId(name, shape);
    const isBegun = given !== null && !isUnanswered(field, tidyValue(field, given));
    return isNeeded || isBegun ? missingIn(field, given, pathTo(path, name)) : [];
  });
}

/** The fields of `value` that differ from those of `before`; a list differs as a whole. */
export function changedFrom(before: JsonObject, value: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(value).filter(([name, now]) => JSON.stringify(now) !== JSON.stringify(inside(before, name))),
  );
}
