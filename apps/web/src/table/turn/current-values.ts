import type { Json, JsonObject, Layout, Sheet } from '#api';
import { changedFrom, tidied, valueAt } from '../../forms/data.js';
import { merged, touchedIn } from '../../forms/merge.js';
import { isObject, schemaAt } from '../../forms/schema.js';
import type { Draft } from './draft.js';

// Some commands edit existing values. Their forms start from those, and follow them while they are open.

/** What stands in the campaign at one moment. */
export interface Standing {
  sheets: readonly Sheet[];
  settings: JsonObject;
  layout: Layout;
}

/** The part of a draft's data that stands already, if its command edits any. */
function currentValues({ command, data }: Draft, { sheets, settings, layout }: Standing): JsonObject | undefined {
  const { type, schema } = command;
  if (type === 'ChangeSettings') return tidied(schema, { settings });
  const sheet = sheets.find(({ id }) => id === data.character);
  if (sheet && type === 'AdjustSheet') return tidied(schema, { set: sheet });
  const path = layout.startsFrom?.[type];
  if (!sheet || path === undefined) return undefined;
  const values = valueAt(sheet, path);
  return isObject(values) ? tidied(schema, values) : {};
}

export function withCurrentValues(draft: Draft, now: Standing): Draft {
  const before = currentValues(draft, now);
  if (!before) return draft;
  const others = Object.entries(draft.data).filter(([name]) => !(name in (draft.before ?? {})));
  return { ...draft, data: { ...Object.fromEntries(others), ...before }, before };
}

/** The draft's changes, laid over what stands now. A field that changed on both sides has the value that stands. */
export function rebased(draft: Draft, now: Standing): { draft: Draft; conflicts: string[] } {
  const before = draft.before && currentValues(draft, now);
  if (!before || JSON.stringify(before) === JSON.stringify(draft.before)) return { draft, conflicts: [] };
  const { value, conflicts } = merged(draft.before!, draft.data, before);
  return { draft: { ...draft, data: value, before }, conflicts };
}

/** A draft's data as it is sent. A setting is replaced whole, while a sheet's figures are set one by one. */
export function sentData({ command: { type, schema }, data, before = {} }: Draft): JsonObject {
  const sent = (field: string, value: Json | undefined): Json | undefined => {
    const was = before[field];
    if (!isObject(was) || !isObject(value)) return value;
    if (type === 'ChangeSettings') return changedFrom(was, value);
    return type === 'AdjustSheet' ? touchedIn(schemaAt(schema, field)!, was, value) : value;
  };
  return Object.fromEntries(Object.entries(tidied(schema, data)).map(([field, value]) => [field, sent(field, value)]));
}
