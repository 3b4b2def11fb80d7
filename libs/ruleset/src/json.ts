export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A deep copy of plain data. `evolve` uses it for whatever it takes from an event into the state. */
export function copy<T>(value: T): T {
  return value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);
}

/** Looks a user's key up safely: `constructor` is a valid id. */
export function own<T>(record: Readonly<Record<string, T>> | undefined, key: string | undefined): T | undefined {
  if (record === undefined || key === undefined) return undefined;
  return key in Object.prototype && !Object.hasOwn(record, key) ? undefined : record[key];
}

/** `over` laid on `base`: objects merge, `null` removes a field, and anything else (a list too) replaces it. */
export function overlay(base: JsonObject, over: JsonObject): JsonObject {
  const fields = new Map(Object.entries(base));
  for (const [key, value] of Object.entries(over)) {
    const under = fields.get(key);
    if (value === null) fields.delete(key);
    else if (value !== undefined)
      fields.set(key, isObject(value) ? overlay(isObject(under) ? under : {}, value) : value);
  }
  return Object.fromEntries(fields);
}

/** Whether two values would be stored alike, without writing either out. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    return (
      Array.isArray(a) &&
      Array.isArray(b) &&
      a.length === b.length &&
      a.every((each, i) => isSame(each ?? null, b[i] ?? null))
    );
  }
  const [mine, theirs] = [a as JsonObject, b as JsonObject];
  let unmatched = 0;
  for (const key in mine) {
    if (mine[key] === undefined) continue;
    if (!isSame(mine[key], theirs[key])) return false;
    unmatched++;
  }
  for (const key in theirs) if (theirs[key] !== undefined) unmatched--;
  return unmatched === 0;
}
