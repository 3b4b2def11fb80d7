import type { EntityManager } from 'typeorm';
import type { SqlView } from '#store-sql';
import { AUDIENCES, VisibleRows } from '../visibility/visible-rows.js';
import { REPORT_NAMES, REPORTS } from './catalogue.js';
import { type ColumnType, orderOf, type Report, selected } from './report.js';

export const TABLE_VIEWS = REPORT_NAMES.map((name) => `report_${name}`);

/** The comment on the PostgreSQL roles that `makeReportLogin` makes, which may read the table's views. */
export const REPORT_LOGIN_MARK = 'Reads the table reports of Libro Mastro';

/** A time outside the years 1 to 9999, which an old entry can hold, is NULL: casting it would fail the whole query. */
const asTimestamp = (sql: string): string =>
  `CAST(substring(nullif(left(${sql}, 4), '0000') || substr(${sql}, 5) FROM '^[0-9]{4}-.*') AS timestamptz)`;

const OWN_LIMITS = 'FROM login_campaigns WHERE login IN (session_user, current_user)';

/** By stream, so that a limited login never reads a later campaign that takes a deleted one's id. */
const WITHIN_LIMITS = `(NOT EXISTS (SELECT 1 ${OWN_LIMITS}) OR p.stream IN (SELECT stream ${OWN_LIMITS}))`;

/** Each report twice, for dashboards: `report_NAME` with what the table may see, and `gm_report_NAME` with everything. */
export async function reportViews(manager: EntityManager): Promise<SqlView[]> {
  const isPostgres = manager.dataSource.options.type === 'postgres';
  const cast = (sql: string, type: ColumnType): string => (isPostgres && type === 'time' ? asTimestamp(sql) : sql);
  const chosen = `p.status = 'live'${isPostgres ? ` AND ${WITHIN_LIMITS}` : ''}`;
  const select = (report: Report, visible: VisibleRows): string => {
    const query = selected(visible.everywhere(report.table).andWhere(chosen), visible, report, cast);
    // Those who open the file in a viewer see its rows as they come, whichever index SQLite chooses.
    if (!isPostgres && !report.isSummed) query.orderBy(['p.id', ...orderOf(report)].join(', '));
    return query.getQuery();
  };
  const [table, gm] = [new VisibleRows(manager, AUDIENCES.table), new VisibleRows(manager, AUDIENCES.gm)];
  const readers = isPostgres ? await reportLogins(manager) : [];
  return REPORTS.flatMap((report) => [
    { name: `report_${report.name}`, select: select(report, table), hidesRows: true, readers },
    { name: `gm_report_${report.name}`, select: select(report, gm) },
  ]);
}

/** Those of this database only: roles belong to the whole cluster, which other installations may share. */
async function reportLogins(manager: EntityManager): Promise<string[]> {
  const roles = await manager.query<{ name: string }[]>(
    `SELECT DISTINCT rolname AS name FROM pg_class, aclexplode(relacl) AS acl JOIN pg_roles ON pg_roles.oid = acl.grantee
     WHERE pg_class.oid = to_regclass($1) AND shobj_description(acl.grantee, 'pg_authid') = $2`,
    [TABLE_VIEWS[0], REPORT_LOGIN_MARK],
  );
  return roles.map(({ name }) => name);
}
