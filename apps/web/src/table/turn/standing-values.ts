import type { CampaignView, JsonObject, Sheet } from '#api';
import { changedFrom, tidied } from '../../forms/data.js';
import { isObject, schemaAt } from '../../forms/schema.js';
import type { Draft } from './draft.js';

// Two commands of every game edit what is already there. Their forms start from it, and send only what differs.

function standing(
  type: string,
  data: JsonObject,
  sheets: readonly Sheet[],
  { settings }: CampaignView,
): [string, JsonObject] | undefined {
  if (type === 'ChangeSettings') return ['settings', settings];
  const sheet = type === 'AdjustSheet' ? sheets.find(({ id }) => id === data.character) : undefined;
  return sheet && ['set', sheet];
}

function asStanding(
  { command, data }: Draft,
  sheets: readonly Sheet[],
  campaign: CampaignView,
): [string, JsonObject] | undefined {
  const [field, values] = standing(command.type, data, sheets, campaign) ?? [];
  return field && values ? [field, tidied(schemaAt(command.schema, field)!, values)] : undefined;
}

export function withStandingValues(draft: Draft, sheets: readonly Sheet[], campaign: CampaignView): Draft {
  const [field, values] = asStanding(draft, sheets, campaign) ?? [];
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
