import type { ReportRow } from '#api';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import type { RowClass } from '../schema/rows.js';
import { sessionDay } from '../models/sessions/details.js';
import type { Query, VisibleRows } from '../visibility/visible-rows.js';

export type ColumnType = 'text' | 'integer' | 'number' | 'time' | 'flag';

/** SQL on the projection `p`, the row `r`, its entry `e` and what the report joins. A function if it needs a subquery. */
export type Expression = string | ((visible: VisibleRows) => string);

export type Columns = Record<string, [type: ColumnType, sql: Expression]>;

/** What the filters compare. `character` is a whole condition, on the parameter `:character`. */
export interface Filters {
  seq?: Expression;
  session?: string;
  character?: Expression;
}

/** JSON, CSV and the SQL views all come from this. A column added to a released report goes last. */
export interface Report {
  name: string;
  /** The report starts from the rows of this table that the reader may see. */
  table: RowClass;
  join?: (query: Query, visible: VisibleRows) => Query;
  columns: Columns;
  /** The columns that order the rows and tell them apart. */
  key: [type: ColumnType, sql: string][];
  /** Whether its columns sum the rows that share a key. */
  isSummed?: boolean;
  /** A filter that is left out keeps every row, unless the report has `recount`. */
  filters: Filters;
  /** For a report of running totals: works all its rows out again, for a filter that those cannot meet. */
  recount?: (request: ReportRequest) => Promise<KeyedRow[]>;
}

export interface ReportFilter {
  session?: number;
  character?: string;
  /** Only rows of entries after this seq. */
  after?: number;
}

export type Key = (string | number)[];

export interface KeyedRow {
  row: ReportRow;
  key: Key;
}

export interface ReportRequest {
  database: Database;
  campaign: OpenCampaign;
  visible: VisibleRows;
  filter: ReportFilter;
}

export const sqlOf = (expression: Expression, visible: VisibleRows): string =>
  typeof expression === 'string' ? expression : expression(visible);

/**
 * Every report starts with the campaign. One that has a `session` ends with the day on which that was played, and one
 * that has a `character` with whether that is a player's.
 */
export function columnsOf({ columns }: Report): Columns {
  const all: Columns = { campaign: ['text', 'p.campaign'], ...columns };
  const [[, session], [, character]] = [columns.session ?? [], columns.character ?? []];
  if (session) all.session_date = ['text', (visible): string => sessionDay(visible, sqlOf(session, visible))];
  if (character) all.character_kind = ['text', (visible): string => visible.kindOf(sqlOf(character, visible))];
  return all;
}

/** A summed report is ordered by just what it is grouped by, or SQLite would sort every group to give a page. */
export const orderOf = ({ key, isSummed }: Report): string[] => [
  ...key.map(([, sql]) => sql),
  ...(isSummed ? ['p.id', 'p.campaign'] : []),
];

/** Adds a report's joins and columns to a query of its rows. `cast` may wrap each column's SQL. */
export function selected(
  query: Query,
  visible: VisibleRows,
  report: Report,
  cast = (sql: string, _type: ColumnType): string => sql,
): Query {
  report.join?.(query, visible);
  if (report.isSummed) query.groupBy(orderOf(report).join(', '));
  // Without the brackets TypeORM would move an entity's own columns to the front.
  for (const [name, [type, expression]] of Object.entries(columnsOf(report)))
    query.addSelect(`(${cast(sqlOf(expression, visible), type)})`, name);
  return query;
}

export function filtered(query: Query, visible: VisibleRows, filters: Filters, filter: ReportFilter): Query {
  const { session, character, after } = filter;
  if (session !== undefined && filters.session) query.andWhere(`${filters.session} = :session`, { session });
  if (character !== undefined && filters.character) query.andWhere(sqlOf(filters.character, visible), { character });
  if (after !== undefined && filters.seq) query.andWhere(`${sqlOf(filters.seq, visible)} > :after`, { after });
  return query;
}

export const meets = (filters: Filters, { session, character, after }: ReportFilter): boolean =>
  (session === undefined || 'session' in filters) &&
  (character === undefined || 'character' in filters) &&
  (after === undefined || 'seq' in filters);
