import type { EntityManager, SelectQueryBuilder } from 'typeorm';
import { isSame } from '#ruleset';
import type { ProjectedRow, RowClass } from '../schema/rows.js';

type Row = Record<string, unknown>;

export interface Slice {
  difference?: { seq?: number };
  /** The key that it ends at, unless it went to the end of the table. */
  last?: unknown;
}

/** Sums of fractions depend a little on how the entries were batched. */
const ROUNDING = 1e-9;

/** Compares the next rows of a table in two projections: those whose first key column is past `after`. */
export async function compareSlice(
  manager: EntityManager,
  table: RowClass,
  [live, fresh]: readonly [number, number],
  { after, rows }: { after: unknown; rows: number },
): Promise<Slice> {
  const { columns, primaryColumns } = manager.dataSource.getMetadata(table);
  const keys = primaryColumns.map(({ propertyName }) => propertyName).filter((name) => name !== 'projection');
  const first = `r.${keys[0]}`;
  const rowsOf = (projection: number): SelectQueryBuilder<ProjectedRow> => {
    const query = manager.createQueryBuilder(table, 'r').select([]).where('r.projection = :projection', { projection });
    if (table.reachable) query.andWhere(table.reachable);
    if (after !== undefined) query.andWhere(`${first} > :after`, { after });
    for (const key of keys) query.addOrderBy(`r.${key}`);
    return query;
  };
  const bound = await rowsOf(fresh).addSelect(first, 'last').offset(rows).limit(1).getRawOne<Row>();
  const read = (projection: number): Promise<Row[]> => {
    const query = rowsOf(projection);
    for (const { propertyName } of columns) query.addSelect(`r.${propertyName}`, propertyName);
    return (bound ? query.andWhere(`${first} <= :last`, bound) : query).getRawMany<Row>();
  };
  const [served, due] = [await read(live), await read(fresh)];
  for (let index = 0; index < Math.max(served.length, due.length); index++) {
    const [one, other] = [served[index], due[index]];
    if (one && other && isSameRow(table.comparable?.(one) ?? one, table.comparable?.(other) ?? other)) continue;
    const seqs = [one?.seq, other?.seq].filter((seq) => typeof seq === 'number');
    return { difference: seqs.length > 0 ? { seq: Math.min(...seqs) } : {} };
  }
  return { last: bound?.last };
}

function isSameRow(one: Row, other: Row): boolean {
  for (const column in one) if (column !== 'projection' && !isSameValue(one[column], other[column])) return false;
  return true;
}

function isSameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one === 'number' && typeof other === 'number') {
    const areWhole = Number.isInteger(one) && Number.isInteger(other);
    return !areWhole && Math.abs(one - other) <= ROUNDING * Math.max(1, Math.abs(other));
  }
  if (typeof one !== 'string' || typeof other !== 'string' || one.length !== other.length) return false;
  try {
    // The order of a JSON object's keys depends on the batches too.
    return isSame(JSON.parse(one), JSON.parse(other));
  } catch {
    return false;
  }
}
