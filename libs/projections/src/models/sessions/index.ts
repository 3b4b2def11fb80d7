import { sessionChanged, sessionEnded, sessionStarted } from '#campaign';
import type { GameEvent } from '#ruleset';
import type { Range } from '../../projecting/entry-context.js';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { ReadModel } from '../../read-model.js';
import type { Report } from '../../reports/report.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { SpotlightRow } from '../attendance/rows.js';
import { EntryRow } from '../timeline/rows.js';
import { sessionDetail } from './details.js';
import { ChangeableSessions1700000004100 } from './migration.js';
import { SecretSessionRow, SessionEventRow, SessionRow } from './rows.js';
import { saveSession } from './save.js';

/** From the tally, or by counting in a database that was upgraded a moment ago and has none yet. */
function standingEntries(visible: VisibleRows): string {
  const tally = visible.subquery(SpotlightRow, 'l').select('sum(l.entries)').andWhere('l.session = r.session');
  const count = visible
    .subquery(EntryRow, 'e')
    .select('count(*)')
    .andWhere('e.session = r.session AND e.voided_by IS NULL');
  return `CAST(coalesce(${tally.getQuery()}, ${count.getQuery()}) AS integer)`;
}

function wasPresent(visible: VisibleRows): string {
  const present = sessionDetail(visible, 'r', 'present');
  return `(${present} IS NULL OR ${present} LIKE '%"' || :character || '"%')`;
}

const report: Report = {
  name: 'sessions',
  table: SessionRow,
  columns: {
    session: ['integer', 'r.session'],
    title: ['text', (visible: VisibleRows): string => sessionDetail(visible, 'r', 'title')],
    started_at: ['time', (visible: VisibleRows): string => sessionDetail(visible, 'r', 'started_at')],
    ended_at: ['time', (visible: VisibleRows): string => sessionDetail(visible, 'r', 'ended_at')],
    entries: ['integer', standingEntries],
    first_seq: ['integer', 'r.first_seq'],
    last_seq: ['integer', 'coalesce(r.last_seq, p.seq)'],
    summary: ['text', (visible: VisibleRows): string => sessionDetail(visible, 'r', 'summary')],
  },
  key: [['integer', 'r.session']],
  filters: { seq: 'r.first_seq', session: 'r.session', character: wasPresent },
};

function sessionIn({ type, data }: GameEvent): number | undefined {
  if (type === sessionChanged.type) return data.session as number;
  return type === sessionStarted.type || type === sessionEnded.type ? (data.number as number) : undefined;
}

const SESSIONS_IN =
  'SELECT DISTINCT session FROM projected_session_events WHERE projection = ? AND seq > ? AND seq <= ?';

/** The sessions that these entries start, end or change. */
async function sessionsOf(writer: ProjectionWriter, { after, upTo }: Range): Promise<number[]> {
  return (await writer.run<{ session: number }>(SESSIONS_IN, after, upTo)).map(({ session }) => session);
}

/** When each session was played, and what has been said of it. */
export const sessions: ReadModel = {
  name: 'sessions',
  version: 2,
  tables: [SessionRow, SecretSessionRow, SessionEventRow],
  migrations: [ChangeableSessions1700000004100],
  reports: [report],

  async project(batch) {
    const { timeZone } = batch.entries[0]!.transition.after.campaign;
    const touched = new Set<number>();
    for (const context of batch.entries) {
      for (const seq of context.replaced) {
        batch.edit(async (writer) => {
          for (const session of await sessionsOf(writer, { after: seq - 1, upTo: seq })) touched.add(session);
        });
      }
      for (const range of context.revealed) {
        await batch.editRevealed(context, range, async (writer, some) => {
          for (const session of await sessionsOf(writer, some)) await saveSession(writer, session, timeZone);
        });
      }
    }
    projectStandingEvents(batch, [SessionEventRow], (event, keys) => {
      const session = sessionIn(event);
      if (session === undefined) return;
      touched.add(session);
      batch.add(SessionEventRow, { ...keys.next(), session, type: event.type, data: JSON.stringify(event.data) });
    });
    batch.edit(async (writer) => {
      for (const session of touched) await saveSession(writer, session, timeZone);
    });
  },
};
