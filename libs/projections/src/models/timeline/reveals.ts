import type { Reader } from '#campaign';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { EntryRow } from './rows.js';

/** The latest `limit` of the entries that entry `reveal` opened to the table, oldest first. */
export async function revealedBy(
  database: Database,
  stream: string,
  reader: Reader,
  { reveal, limit }: { reveal: number; limit: number },
): Promise<number[]> {
  const query = new VisibleRows(database, reader)
    .of(stream, EntryRow)
    .select('r.seq', 'seq')
    .andWhere('r.seq < :reveal AND r.revealedBy = :reveal', { reveal })
    .orderBy('r.seq', 'DESC')
    .limit(limit);
  return (await database.select<{ seq: number }>(query)).map(({ seq }) => seq).reverse();
}
