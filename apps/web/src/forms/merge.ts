import type { Json, JsonObject } from '#api';
import { fieldsOf, isObject, pathTo, type Schema } from './schema.js';

type Value = Json | undefined;

function isAlike(a: Value, b: Value): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  const [left, right] = [new Map(Object.entries(a)), new Map(Object.entries(b))];
  return [...left.keys(), ...right.keys()].every((key) => isAlike(left.get(key), right.get(key)));
}

/** A list's elements by id, or else by name or content. Twins are numbered. */
function byKey(list: Json[]): Map<string, Value> {
  const keyed = new Map<string, Value>();
  for (const element of list) {
    let key = JSON.stringify(isObject(element) ? (element.id ?? element.name ?? element) : element);
    while (keyed.has(key)) key += '+';
    keyed.set(key, element);
  }
  return keyed;
}

export interface Merged<T> {
  value: T;
  /** The paths that both sides changed, differently. They have the other side's value. */
  conflicts: string[];
}

/** A three-way merge: what a form changed in `before`, applied to what stands `now`. Lists merge by element. */
export function merged(before: JsonObject, edited: JsonObject, now: JsonObject): Merged<JsonObject> {
  const conflicts: string[] = [];
  function merge(base: Value, mine: Value, theirs: Value, path: string): Value {
    if (isAlike(base, mine)) return theirs;
    if (isAlike(base, theirs) || isAlike(mine, theirs)) return mine;
    const parts = (maps: Map<string, Value>[], pathOf: (key: string) => string): [string, Json][] =>
      [...new Set([...maps[1]!.keys(), ...maps[2]!.keys()])].flatMap((key): [string, Json][] => {
        const [was, own, other] = maps.map((map) => map.get(key));
        const value = merge(was, own, other, pathOf(key));
        return value === undefined ? [] : [[key, value]];
      });
    if (Array.isArray(mine) && Array.isArray(theirs)) {
      return parts([Array.isArray(base) ? base : [], mine, theirs].map(byKey), () => path).map(([, each]) => each);
    }
    if (isObject(mine) && isObject(theirs)) {
      const maps = [isObject(base) ? base : {}, mine, theirs].map((each) => new Map(Object.entries(each)));
      return Object.fromEntries(parts(maps, (key) => pathTo(path, key)));
    }
    conflicts.push(path);
    return theirs;
  }
  return { value: merge(before, edited, now, '') as JsonObject, conflicts };
}

/** What differs from `before` at any depth, with the required fields beside it. A list differs as a whole. */
export function touchedIn(schema: Schema, before: JsonObject, value: JsonObject): JsonObject {
  const [fields, old] = [new Map(fieldsOf(schema)), new Map(Object.entries(before))];
  const touched = Object.entries(value).flatMap(([name, now]): [string, Value][] => {
    const was = old.get(name);
    if (isAlike(was, now)) return schema.required?.includes(name) ? [[name, now]] : [];
    return [[name, isObject(was) && isObject(now) ? touchedIn(fields.get(name) ?? {}, was, now) : now]];
  });
  return Object.fromEntries(touched);
}
