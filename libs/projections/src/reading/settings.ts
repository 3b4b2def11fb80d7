import type { Reader } from '#campaign';
import type { JsonObject } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { LIVE } from '../schema/schema.js';

/** For the table, the settings as its own entries made them. */
export async function viewSettings(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
): Promise<JsonObject> {
  if (reader.isGm) return { ...history.state.settings };
  const rows = await database.query<{ settings: string }>(
    `SELECT s.settings FROM projected_settings s CROSS JOIN projected_entries e
     WHERE s.projection = ${LIVE} AND e.projection = s.projection AND e.seq = s.seq AND e.hidden = 0
     ORDER BY s.place, s.n`,
    [stream],
  );
  const settings: JsonObject = { ...history.definition.blank().settings };
  for (const row of rows) Object.assign(settings, JSON.parse(row.settings));
  return settings;
}
