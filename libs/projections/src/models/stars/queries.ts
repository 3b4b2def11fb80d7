import type { Reader } from '#campaign';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { RedoneRow, StarRow } from './rows.js';

export interface StarredMoment {
  /** Where it happened in the story. */
  place: number;
  /** The entry that stands there today: the starred one, or its amendment. */
  seq: number;
}

export interface StarQuery {
  /** Only the moments at these places or between them. */
  from?: number;
  to?: number;
  /** Only so many of the latest. */
  limit?: number;
}

/** The starred moments that still stand and that the reader sees, latest first. */
export function starredMoments(
  database: Database,
  stream: string,
  reader: Reader,
  { from = 1, to = 2 ** 31 - 1, limit }: StarQuery = {},
): Promise<StarredMoment[]> {
  const visible = new VisibleRows(database, reader);
  const later = visible.subquery(StarRow, 'l').select('1').andWhere('l.moment = r.moment AND l.place > r.place');
  // For a bare max(seq), SQLite walks every amendment of the campaign instead of using the index of places.
  const amended = visible
    .subquery(RedoneRow, 'a')
    .select('max(a.seq + 0)')
    .andWhere('a.place = r.moment AND a_entry.voided_by IS NULL');
  const standing = `m.projection = p.id AND m.seq = coalesce(${amended.getQuery()}, r.moment) AND m.voided_by IS NULL`;
  const query = visible
    .of(stream, StarRow)
    .innerJoin(visible.entries, 'm', standing)
    .select('r.moment', 'place')
    .addSelect('m.seq', 'seq')
    .andWhere('r.moment BETWEEN :from AND :to AND r.starred = 1', { from, to })
    .andWhere(`NOT EXISTS ${later.getQuery()}`)
    .orderBy('r.moment', 'DESC')
    .limit(limit);
  return database.select<StarredMoment>(query);
}
