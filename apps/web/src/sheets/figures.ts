import type { Json, JsonObject, Layout, Section } from '#api';
import { isObject, isWithin } from '../forms/schema.js';

// Figures go by the paths that the ledger's changes use: `wounds`, `characteristics.cor`, `professions.thief.level`.

/** What a list's element is called in a path. */
export function keyOf(element: Json): string | undefined {
  const key = isObject(element) ? (element.id ?? element.name) : undefined;
  return typeof key === 'string' ? key : undefined;
}

/** The value at a path. A list's elements go by their id or name, which may itself have dots in it. */
export function valueAt(value: Json | undefined, path: string): Json | undefined {
  const parts: [string | undefined, Json | undefined][] = Array.isArray(value)
    ? value.map((element) => [keyOf(element), element])
    : Object.entries(isObject(value) ? value : {});
  for (const [key, part] of parts) {
    const found =
      key === path ? part : path.startsWith(`${key}.`) ? valueAt(part, path.slice(key!.length + 1)) : undefined;
    if (found !== undefined) return found;
  }
  return undefined;
}

/** Every single figure at or under `path`. */
export function figuresUnder(value: Json | undefined, path: string): [path: string, value: Json][] {
  if (value === undefined || value === null) return [];
  const under = (key: string): string => (path ? `${path}.${key}` : key);
  if (isObject(value)) return Object.entries(value).flatMap(([key, part]) => figuresUnder(part, under(key)));
  if (!Array.isArray(value) || path === 'conditions' || !value.every(keyOf)) return [[path, value]];
  return (value as JsonObject[]).flatMap((element) => {
    const { ['id' in element ? 'id' : 'name']: _key, ...rest } = element;
    return figuresUnder(Object.keys(rest).length > 0 ? rest : element, under(keyOf(element)!));
  });
}

export type Format = Extract<Section, { kind: 'figures' }>['format'];

/** How the game writes the figure at a path. */
export function formatAt({ sections }: Layout, path: string): Format {
  for (const section of sections) {
    if (section.kind === 'text') continue;
    const fields = section.kind === 'list' ? [section.field] : section.fields;
    if (fields.some((field) => isWithin(path, field))) return section.format;
  }
  return undefined;
}
