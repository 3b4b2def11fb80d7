// FTS5 on SQLite, a GIN index on PostgreSQL. A document is a block of entries and not one entry: most terms repeat
// within a block, so the index stays small, and a command does not wait for it.

import type { Database } from '#store-sql';
import type { Range } from '../../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../../projecting/writer.js';
import { liveProjection } from '../../../schema/projection.js';
import { SearchBlockRow } from '../rows.js';
import { termsOfEntries } from './terms.js';

export const BLOCK_SIZE = 512;
/** A block with more terms than this is not worth indexing: it has only `UNINDEXED`, and every search reads it. */
const MOST_TERMS = 100_000;

// Both are longer than an n-gram, so no text has them. The second is followed by the projection's id.
const UNINDEXED = 'unindexed';
const PROJECTION = 'projection';

/** Adds to the index the blocks that some new entries have filled. */
export async function indexFullBlocks(writer: ProjectionWriter, { after, upTo }: Range): Promise<void> {
  for (let block = Math.floor(after / BLOCK_SIZE); (block + 1) * BLOCK_SIZE <= upTo; block++) {
    const rows = await writer.run<{ tags: string; words: string }>(
      'SELECT tags, words FROM projected_entries WHERE projection = ? AND seq > ? AND seq <= ?',
      block * BLOCK_SIZE,
      (block + 1) * BLOCK_SIZE,
    );
    const terms = termsOfEntries(rows, MOST_TERMS) ?? [UNINDEXED];
    await writer.insert(SearchBlockRow, [{ block, terms: `${PROJECTION}${writer.projection} ${terms.join(' ')}` }]);
  }
}

const OWN_TERM = `'${PROJECTION}' || coalesce(${liveProjection()}, 0)`;
const FTS5 = `SELECT rowid & 0xffffffff AS block FROM projected_search WHERE projected_search MATCH (${OWN_TERM} || ?)`;
const HAS_TERMS = `(string_to_array(terms, ' ') COLLATE "C") @> string_to_array(${OWN_TERM} || ?, ' ')`;
const GIN = `SELECT block FROM projected_search_blocks WHERE ${HAS_TERMS} OR ${HAS_TERMS}`;

/** The full blocks that may hold an entry with all of these terms. */
export async function blocksWith(database: Database, stream: string, terms: readonly string[]): Promise<number[]> {
  type Row = { block: number };
  const quoted = terms.map((term) => `"${term}"`).join(' AND ');
  const rows =
    database.dialect === 'sqlite'
      ? await database.query<Row>(FTS5, [stream, ` AND (${quoted} OR ${UNINDEXED})`])
      : await database.read(async (manager) => {
          // The planner sees few rows and would scan them, not knowing how long each takes to split.
          await manager.query('SET LOCAL enable_seqscan = off');
          return database.run<Row>(manager, GIN, [stream, ` ${terms.join(' ')}`, stream, ` ${UNINDEXED}`]);
        });
  return rows.map(({ block }) => block);
}
