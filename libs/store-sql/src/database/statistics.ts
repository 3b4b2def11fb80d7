import type { EntityManager } from 'typeorm';
import type { SqlSchema } from './database.js';

const [MANY_ROWS, FEW_ROWS] = [1_000_000, 1000];
/** How many rows share one value of an index's second column, of its second and third, and so on. */
const SHARING = [100, 10, 5, 3, 2];

const INDEXES = `SELECT t.name AS tbl, i.name AS idx, i."unique" AS isUnique, t.wr AND i.origin = 'pk' AS isTable,
    (SELECT count(*) FROM pragma_index_info(i.name)) AS columns
  FROM pragma_table_list t, pragma_index_list(t.name) i
  WHERE (SELECT name FROM pragma_index_info(i.name) WHERE seqno = 0) = 'projection'`;

interface Index {
  tbl: string;
  idx: string;
  isUnique: number;
  isTable: number;
  columns: number;
}

/**
 * Tells SQLite's planner that a projection's id narrows nothing. Untold, it expects ten rows for any value of an index's
 * first column, and reads a whole campaign to find one session. Fixed figures give a small test the plans of a large club.
 */
export async function writeStatistics(manager: EntityManager, schemas: readonly SqlSchema[]): Promise<void> {
  const short = schemas.flatMap(({ shortTables = [] }) => shortTables);
  // The first makes the table, and the second reads it.
  await manager.query('ANALYZE sqlite_schema');
  await manager.query('DELETE FROM sqlite_stat1');
  for (const { tbl, idx, isUnique, isTable, columns } of await manager.query<Index[]>(INDEXES)) {
    const rows = short.includes(tbl) ? FEW_ROWS : MANY_ROWS;
    const sharing = [rows, ...SHARING].slice(0, columns - isUnique).concat(isUnique ? [1] : []);
    await manager.query('INSERT INTO sqlite_stat1 VALUES (?, ?, ?)', [
      tbl,
      isTable ? tbl : idx,
      [rows, ...sharing].join(' '),
    ]);
  }
  await manager.query('ANALYZE sqlite_schema');
}
