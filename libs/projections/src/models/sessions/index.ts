import { sessionEnded, sessionStarted } from '#campaign';
import type { ReadModel } from '../../read-model.js';
import type { Report } from '../../reports/report.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { EntryRow } from '../timeline/rows.js';
import { SessionRow } from './rows.js';

const LAST_SEQ = 'coalesce(r.last_seq, p.seq)';

const standingEntries = (visible: VisibleRows): string =>
  visible
    .subquery(EntryRow, 'e')
    .select('CAST(count(*) AS integer)')
    .andWhere(`e.seq BETWEEN r.first_seq AND ${LAST_SEQ}`)
    .andWhere('e.voided_by IS NULL')
    .getQuery();

const report: Report = {
  name: 'sessions',
  table: SessionRow,
  columns: {
    session: ['integer', 'r.session'],
    title: ['text', 'r.title'],
    started_at: ['time', 'r.started_at'],
    ended_at: ['time', 'r.ended_at'],
    entries: ['integer', standingEntries],
    first_seq: ['integer', 'r.first_seq'],
    last_seq: ['integer', LAST_SEQ],
  },
  key: [['integer', 'r.session']],
  filters: {
    seq: 'r.first_seq',
    session: 'r.session',
    character: `(r.present IS NULL OR r.present LIKE '%"' || :character || '"%')`,
  },
};

/** When each session began and ended. No correction reaches them. */
export const sessions: ReadModel = {
  name: 'sessions',
  version: 1,
  tables: [SessionRow],
  reports: [report],

  project(batch) {
    for (const { entry } of batch.entries) {
      const { events, playedAt, recordedAt } = entry.body;
      const at = playedAt ?? recordedAt;
      for (const { number, title = null, present } of sessionStarted.in(events)) {
        const open = { firstSeq: entry.seq, lastSeq: null, startedAt: at, endedAt: null };
        batch.add(SessionRow, { session: number, title, present: present ? JSON.stringify(present) : null, ...open });
      }
      for (const { number } of sessionEnded.in(events))
        batch.edit((writer) => writer.update(SessionRow, { session: number }, { lastSeq: entry.seq, endedAt: at }));
    }
  },
};
