import type { CampaignView, JsonObject, Sheet } from '#api';
import { changedFrom, tidied } from '../../forms/data.js';
import { isObject, schemaAt } from '../../forms/schema.js';
import type { Draft } from './draft.js';

// ChangeSettings and AdjustSheet edit existing values. Their forms start from those, and send only what differs.

function currentValues(
  type: string,
  data: JsonObject,
  sheets: readonly Sheet[],
  { settings }: CampaignView,
): [string, JsonObject] | undefined {
  if (type === 'ChangeSettings') return ['settings', settings];
  const sheet = type === 'AdjustSheet' ? sheets.find(({ id }) => id === data.character) : undefined;
  return sheet && ['set', sheet];
}

function currentFormValues(
  { command, data }: Draft,
  sheets: readonly Sheet[],
  campaign: CampaignView,
): [string, JsonObject] | undefined {
  const [field, values] = currentValues(command.type, data, sheets, campaign) ?? [];
  return field && values ? [field, tidied(schemaAt(command.schema, field)!, values)] : undefined;
}

export function withCurrentValues(draft: Draft, sheets: readonly Sheet[], campaign: CampaignView): Draft {
  const [field, values] = currentFormValues(draft, sheets, campaign) ?? [];
  return field ? { ...draft, data: { ...draft.data, [field]: values }, before: { [field]: values } } : draft;
}

/** A draft's data as it is sent. */
export function sentData({ command, data, before = {} }: Draft): JsonObject {
  const tidy = Object.entries(tidied(command.schema, data)).map(([field, value]) => {
    const was = before[field];
    return [field, isObject(was) && isObject(value) ? changedFrom(was, value) : value] as const;
  });
  return Object.fromEntries(tidy);
}
