export const REPORT_NAMES = [
  'sessions',
  'sheets',
  'damage',
  'tests',
  'rolls',
  'dice',
  'advancement',
  'loot',
  'disputes',
] as const;

export type ReportName = (typeof REPORT_NAMES)[number];

export type ColumnType = 'text' | 'integer' | 'number' | 'time' | 'flag';

export type Columns = Record<string, [type: ColumnType, sql: string]>;

/** A report for one audience, as parts of a query on the projection `p`. JSON, CSV and the view all come from it. */
export interface Definition {
  columns: Columns;
  /** Joined to `p` in this order. */
  from: string;
  where: string[];
  /** The columns that order the rows and tell them apart. */
  key: Columns[string][];
  /** What the filters compare. `character` is a condition on one `?`. */
  filters: { seq: string; session: string; character: string };
}

export function columnsOf({ columns }: Definition): Columns {
  return { campaign: ['text', 'p.campaign'], ...columns };
}

export function selectOf(definition: Definition, selected: readonly string[], where: readonly string[]): string {
  return `SELECT ${selected.join(', ')} FROM projections p ${definition.from}
    WHERE ${[...where, ...definition.where].join(' AND ')}`;
}
