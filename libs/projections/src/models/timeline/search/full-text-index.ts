// FTS5 on SQLite, a GIN index on PostgreSQL. A document is a block of entries and not one entry: most terms repeat
// within a block, so the index stays small, and a command does not wait for it.

import type { Database } from '#store-sql';
import type { Batch } from '../../../projecting/batch.js';
import { liveProjection } from '../../../schema/projection.js';
import { SearchBlockRow } from '../rows.js';
import { BlockTerms, type Indexed } from './terms.js';

export const BLOCK_SIZE = 512;
/** A block with more terms than this is not worth indexing: it has only `UNINDEXED`, and every search reads it. */
const MOST_TERMS = 100_000;

// Both are longer than an n-gram, so no text has them. The second is followed by the projection's id.
const UNINDEXED = 'unindexed';
const PROJECTION = 'projection';

const READ_AT_ONCE = 128;
const STORED = 'SELECT tags, words FROM projected_entries WHERE projection = ? AND seq > ? AND seq <= ? ORDER BY seq';

/** Adds to the index the blocks that a batch fills. `added` are its own rows. The terms are made before the transaction. */
export async function indexFullBlocks(batch: Batch, added: readonly Indexed[]): Promise<void> {
  const [{ database, projection, pace }, { after, upTo }] = [batch.sources, batch.range];
  async function* rowsOf(block: number): AsyncGenerator<Indexed> {
    const [start, end] = [block * BLOCK_SIZE, (block + 1) * BLOCK_SIZE];
    for (let from = start; from < after; from += READ_AT_ONCE)
      yield* await database.query<Indexed>(STORED, [projection, from, Math.min(after, from + READ_AT_ONCE)]);
    yield* added.slice(Math.max(0, start - after), end - after);
  }
  for (let block = Math.floor(after / BLOCK_SIZE); (block + 1) * BLOCK_SIZE <= upTo; block++) {
    const terms = new BlockTerms();
    for await (const row of rowsOf(block)) {
      if (pace.isDue) await pace.giveWay();
      if (terms.add(row) > MOST_TERMS) break;
    }
    const all = terms.size > MOST_TERMS ? [UNINDEXED] : terms.all();
    batch.add(SearchBlockRow, { block, terms: `${PROJECTION}${projection} ${all.join(' ')}` });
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
