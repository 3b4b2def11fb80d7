import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { Database } from '#store-sql';
import { LIVE } from '../schema/schema.js';
import { blockSize, Sieve, TOP_LEVEL } from './sieve.js';
import { packTags } from './tags.js';

/** The entries with `after < seq <= upTo`. */
export interface Range {
  after: number;
  upTo: number;
}

export interface Search extends Range {
  stream: string;
  order: 'asc' | 'desc';
  /** An entry must have them all. */
  tags: string[];
  /** Already `searchable`. */
  words?: string;
  withHidden: boolean;
}

/** The rows of `projected_entries` that match, in order. It reads only the blocks whose sieves let the search through. */
export async function* findEntries<Row>(database: Database, search: Search, columns: string): AsyncGenerator<Row> {
  const position = database.dialect === 'postgres' ? 'strpos' : 'instr';
  const { tags, words = '' } = search;
  const conditions = [
    ...(search.withHidden ? [] : ['hidden = 0']),
    ...tags.map(() => `${position}(tags, ?) > 0`),
    ...(words ? [`${position}(words, ?) > 0`] : []),
  ];
  const sought = [...tags.map((each) => packTags([each])), ...(words ? [words] : [])];
  const sql = `SELECT ${columns} FROM projected_entries
    WHERE ${[`projection = ${LIVE} AND seq > ? AND seq <= ?`, ...conditions].join(' AND ')} ORDER BY seq ${search.order}`;
  const mayHold = new Sieve().addTags(tags).addWords(words).asProbe();

  async function* within(range: Range, level: number): AsyncGenerator<Row> {
    if (level < 0) {
      yield* await database.query<Row>(sql, [search.stream, range.after, range.upTo, ...sought]);
      return yieldToOthers();
    }
    for (const { sieve, ...block } of await blocksOf(database, search, range, level)) {
      if (!sieve || mayHold(Sieve.parse(sieve))) yield* within(block, level - 1);
    }
  }
  if (search.after < search.upTo) yield* within(search, TOP_LEVEL);
}

/** The parts of a range that fall in each block of a level. A block that is not yet full has no sieve. */
async function blocksOf(
  database: Database,
  { stream, order }: Search,
  { after, upTo }: Range,
  level: number,
): Promise<(Range & { sieve?: string })[]> {
  const size = blockSize(level);
  const [first, last] = [Math.floor(after / size), Math.floor((upTo - 1) / size)];
  const rows =
    upTo < size
      ? []
      : await database.query<{ block: number; bits: string }>(
          `SELECT block, bits FROM projected_sieves WHERE projection = ${LIVE} AND level = ? AND block BETWEEN ? AND ?`,
          [stream, level, first, last],
        );
  const blocks = Array.from({ length: last - first + 1 }, (_, index) => first + index).map((block) => ({
    after: Math.max(after, block * size),
    upTo: Math.min(upTo, (block + 1) * size),
    sieve: rows.find((row) => row.block === block)?.bits,
  }));
  return order === 'desc' ? blocks.reverse() : blocks;
}
