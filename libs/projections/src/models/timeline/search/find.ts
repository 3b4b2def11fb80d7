import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Database } from '#store-sql';
import type { Range } from '../../../projecting/entry-context.js';
import { liveProjection } from '../../../schema/projection.js';
import { BLOCK_SIZE, blocksWith } from './full-text-index.js';
import { packTags } from './tags.js';
import { termsOfSearch } from './terms.js';

/** It must have a tag or a text. */
export interface Search extends Range {
  stream: string;
  order: 'asc' | 'desc';
  session?: number;
  /** An entry must have them all. */
  tags: readonly string[];
  /** An entry must hold each of them, in any order, if only inside a word. They are already `searchable`. */
  texts?: readonly string[];
}

/** The `columns` of the matching entries, in order. `source` is what the reader may see, from `VisibleRows`. */
export async function* findEntries<Row>(
  database: Database,
  source: string,
  search: Search,
  columns: string,
): AsyncGenerator<Row> {
  const { stream, order, tags, texts = [] } = search;
  const position = database.dialect === 'postgres' ? 'strpos' : 'instr';
  const conditions = [...tags.map(() => `${position}(tags, ?) > 0`), ...texts.map(() => `${position}(words, ?) > 0`)];
  const sought = [...tags.map((each) => packTags([each])), ...texts];
  if (search.session !== undefined) conditions.push(`session = ${Math.trunc(search.session)}`);
  const sql = `SELECT ${columns} FROM ${source} e
    WHERE projection = ${liveProjection()} AND seq > ? AND seq <= ? AND ${conditions.join(' AND ')} ORDER BY seq ${order}`;
  for (const block of await blocksToRead(database, search)) {
    const range = [Math.max(search.after, block * BLOCK_SIZE), Math.min(search.upTo, (block + 1) * BLOCK_SIZE)];
    yield* await database.query<Row>(sql, [stream, ...range, ...sought]);
    await yieldToOthers();
  }
}

/** Those that the index names, and the last of the range, which may not be full and indexed yet. */
async function blocksToRead(database: Database, search: Search): Promise<number[]> {
  const { stream, after, upTo, order, tags, texts = [] } = search;
  if (after >= upTo) return [];
  const [first, last] = [Math.floor(after / BLOCK_SIZE), Math.floor((upTo - 1) / BLOCK_SIZE)];
  const indexed = first < last ? await blocksWith(database, stream, termsOfSearch(tags, texts)) : [];
  const blocks = [...indexed.filter((block) => block >= first && block < last), last];
  return blocks.sort((one, other) => (order === 'asc' ? one - other : other - one));
}
