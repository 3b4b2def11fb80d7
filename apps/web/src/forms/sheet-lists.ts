import type { Json, JsonObject, Layout } from '#api';
import { valueAt } from './data.js';
import { pathTo, type Schema } from './schema.js';

/** Whose sheet the field at `path` picks from: the character that its schema names, or else the nearest one around it. */
export function ownerOf(data: JsonObject, path: string, { 'x-of': of = 'character' }: Schema): string | undefined {
  const parts = path.split('.');
  for (let depth = parts.length - 1; depth >= 0; depth--) {
    const found = valueAt(data, pathTo(parts.slice(0, depth).join('.'), of));
    if (typeof found === 'string') return found;
  }
  return undefined;
}

/** What the rules take from `sheet` when the field at `path` of a command is left out. */
export function fallbackOf(
  layout: Layout | undefined,
  type: string,
  path: string,
  sheet: JsonObject | undefined,
): Json | undefined {
  const source = layout?.fallbacks?.[`${type}.${path}`];
  return source === undefined ? undefined : (valueAt(sheet, source) ?? undefined);
}

export interface ListFilter {
  list: string;
  having?: string | string[];
  lacking?: string | string[];
}

export function elementsOf(sheet: JsonObject | undefined, { list, having, lacking }: ListFilter): Json[] {
  const found = valueAt(sheet, list);
  // Figures by name, such as characteristics, are picked by that name.
  const elements = Array.isArray(found) ? found : Object.keys(found ?? {});
  const has = (element: Json, fields: string | string[]): boolean =>
    [fields].flat().some((field) => ![undefined, null, false].includes(valueAt(element, field) as never));
  return elements.filter((element) => (!having || has(element, having)) && !(lacking && has(element, lacking)));
}

export function offeredBy(sheet: JsonObject | undefined, schema: Schema): Json[] {
  return elementsOf(sheet, { list: schema['x-list'] ?? 'items', having: schema['x-having'] });
}
