import { isObject, type JsonObject, overlay } from './json.js';
import type { Character } from './state.js';

/** Lays `set` over a draft character: objects merge, and a list replaces the whole list. */
export function adjustFields(character: Character, set: JsonObject): void {
  const fields = character as unknown as JsonObject;
  for (const [name, value] of Object.entries(set)) {
    const stored = fields[name];
    fields[name] = isObject(value) && isObject(stored) ? overlay(stored, value) : value;
  }
}
