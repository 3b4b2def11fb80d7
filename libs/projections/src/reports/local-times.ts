import { IANAZone } from 'luxon';
import type { ReportRow } from '#api';
import { reportColumns, type ReportName } from './catalogue.js';

const MINUTE = 60_000;
/** Clocks are changed only on a quarter of an hour. */
const QUARTER = 15 * MINUTE;
const MOST_KEPT = 1000;

/** No form is a date to every spreadsheet: Excel wants a space before the time, and LibreOffice a T. */
export type LocalTimes = 'local' | 'local-iso';

/** Gives times as the clocks of one zone showed them, as in `2026-01-09 21:00:00`. */
export function wallClock(timeZone: string, form: LocalTimes = 'local'): (iso: string) => string {
  const zone = IANAZone.create(timeZone);
  // Asking the zone takes longer than all the rest of a row.
  const offsets = new Map<number, number>();
  return (iso) => {
    const time = Date.parse(iso);
    const quarter = Math.floor(time / QUARTER);
    if (offsets.size > MOST_KEPT) offsets.clear();
    if (!offsets.has(quarter)) offsets.set(quarter, zone.offset(time) * MINUTE);
    const local = new Date(time + offsets.get(quarter)!).toJSON();
    return /^\d{4}-/.test(local) ? local.slice(0, 19).replace('T', form === 'local' ? ' ' : 'T') : iso;
  };
}

export async function* withLocalTimes(
  name: ReportName,
  pages: AsyncIterable<ReportRow[]>,
  timeZone: string,
  form?: LocalTimes,
): AsyncGenerator<ReportRow[]> {
  const times = reportColumns(name).flatMap(([column, type]) => (type === 'time' ? column : []));
  const local = wallClock(timeZone, form);
  for await (const rows of pages) {
    for (const row of rows) for (const column of times) row[column] &&= local(String(row[column]));
    yield rows;
  }
}
