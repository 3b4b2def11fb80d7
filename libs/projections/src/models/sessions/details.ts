import type { VisibleRows } from '../../visibility/visible-rows.js';
import { SecretSessionRow, SessionRow } from './rows.js';

type Detail = 'title' | 'present' | 'summary' | 'started_at' | 'ended_at' | 'day';

const secretDetail = (visible: VisibleRows, session: string, select: string): string =>
  visible.subquery(SecretSessionRow, 'ss').select(select).andWhere(`ss.session = ${session}`).getQuery();

/** SQL for one detail of the `SessionRow` with this alias, as the reader knows it. */
export function sessionDetail(visible: VisibleRows, alias: string, detail: Detail): string {
  const secret = (select: string): string => secretDetail(visible, `${alias}.session`, select);
  return `CASE WHEN EXISTS ${secret('1')} THEN ${secret(`ss.${detail}`)} ELSE ${alias}.${detail} END`;
}

/** SQL for the day on which a session was played, given SQL for its number. */
export function sessionDay(visible: VisibleRows, session: string): string {
  const open = visible.subquery(SessionRow, 'sd').select('sd.day').andWhere(`sd.session = ${session}`).getQuery();
  return `coalesce(${secretDetail(visible, session, 'ss.day')}, ${open})`;
}
