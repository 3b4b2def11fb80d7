import type { HistoryItem } from '#api';
import type { Reader } from '#campaign';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import type { PackedChange } from './entry-row.js';
import { findEntries } from './search/find.js';
import { tag } from './search/tags.js';

export interface HistoryQuery {
  /** A figure's path, or the start of some: `professions` finds `professions.thief.level`. */
  field?: string;
  after?: number;
  limit: number;
}

export interface HistoryPage {
  items: HistoryItem[];
  more: boolean;
}

interface Row {
  seq: number;
  changes: string | null;
  npc_changes: string | null;
}

/** A page goes past its limit rather than split one entry's changes, since the next page starts after a seq. */
export async function historyPage(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
  character: string,
  { field, after = 0, limit }: HistoryQuery,
): Promise<HistoryPage> {
  const tags = [tag.change(character, field)];
  const search = { stream, after, upTo: history.seq, order: 'asc' as const, tags };
  const { sheetChanges } = new VisibleRows(database, reader);
  const own = (packed: string | null): PackedChange[] =>
    (JSON.parse(packed ?? '[]') as PackedChange[]).filter(([id]) => id === character);
  const items: HistoryItem[] = [];
  for await (const row of findEntries<Row>(database, sheetChanges, search, 'seq, changes, npc_changes')) {
    const asNpc = own(row.npc_changes);
    const changes = (asNpc.length > 0 ? asNpc : own(row.changes)).filter(
      ([, path]) => !field || path === field || path.startsWith(`${field}.`),
    );
    if (changes.length > 0 && items.length > 0 && items.length + changes.length > limit) return { items, more: true };
    for (const [, path, from, to] of changes) items.push({ seq: row.seq, field: path, from, to });
  }
  return { items, more: false };
}
