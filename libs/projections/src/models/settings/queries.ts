import type { Reader } from '#campaign';
import type { JsonObject } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { SettingsRow } from './rows.js';

/** The settings as the entries that the reader sees have made them. */
export async function viewSettings(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
): Promise<JsonObject> {
  // The state has every change, the secret ones too.
  if (reader.sees({ gmOnly: true })) return { ...history.state.settings };
  const changes = new VisibleRows(database, reader).of(stream, SettingsRow);
  const rows = await database.select<{ settings: string }>(
    changes.select('r.settings', 'settings').orderBy('r.place').addOrderBy('r.n'),
  );
  const settings: JsonObject = { ...history.definition.blank().settings };
  for (const row of rows) Object.assign(settings, JSON.parse(row.settings));
  return settings;
}

/** The campaign's name, likewise. */
export async function viewName(database: Database, { stream, history }: OpenCampaign, reader: Reader): Promise<string> {
  const { name } = history.state.campaign;
  if (reader.sees({ gmOnly: true })) return name;
  return (await projectedName(database, stream, reader)) ?? name;
}

/** From the read model alone, which outlasts the entries if those are lost. */
export async function projectedName(database: Database, stream: string, reader: Reader): Promise<string | undefined> {
  const names = new VisibleRows(database, reader).of(stream, SettingsRow).andWhere('r.name IS NOT NULL');
  const [latest] = await database.select<{ name: string }>(
    names.select('r.name', 'name').orderBy('r.place', 'DESC').limit(1),
  );
  return latest?.name;
}
