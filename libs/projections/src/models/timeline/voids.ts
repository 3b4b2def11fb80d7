import type { Database } from '#store-sql';
import { liveProjection } from '../../schema/projection.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';

/** A condition on a list of any length, and its one parameter. */
export function amongSeqs({ dialect }: Database, seqs: readonly number[]): [sql: string, parameter: unknown] {
  return dialect === 'postgres' ? ['= ANY(?)', seqs] : ['IN (SELECT value FROM json_each(?))', JSON.stringify(seqs)];
}

/** The entry that replaced each of these, for those that were replaced. The caller decides who is told. */
export async function voidedBy(
  database: Database,
  stream: string,
  seqs: readonly number[],
): Promise<Map<number, number>> {
  const [among, list] = amongSeqs(database, seqs);
  const rows = await database.query<{ seq: number; voided_by: number }>(
    `SELECT seq, voided_by FROM projected_entries
     WHERE projection = ${liveProjection()} AND seq ${among} AND voided_by IS NOT NULL`,
    [stream, list],
  );
  return new Map(rows.map((row) => [row.seq, row.voided_by]));
}

/** Whether the reader sees the entry that now stands at a place. */
export async function seesPlace(
  database: Database,
  visible: VisibleRows,
  stream: string,
  seq: number,
): Promise<boolean> {
  const replacement = (await voidedBy(database, stream, [seq])).get(seq);
  if (replacement) return seesPlace(database, visible, stream, replacement);
  const sql = `SELECT 1 FROM ${visible.entries} e WHERE projection = ${liveProjection()} AND seq = ?`;
  return (await database.query(sql, [stream, seq])).length > 0;
}
