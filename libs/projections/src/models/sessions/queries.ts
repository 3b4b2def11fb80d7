import type { SessionView } from '#api';
import type { Reader } from '#campaign';
import { Pace } from '#ledger';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../../visibility/visible-rows.js';
import { sessionDetail } from './details.js';
import { SessionRow } from './rows.js';

const DETAILS = {
  title: 'title',
  present: 'present',
  summary: 'summary',
  startedAt: 'started_at',
  endedAt: 'ended_at',
  day: 'day',
} as const;

/** The sessions with numbers from `first` to `last`, as they stand at the campaign's head. */
export async function listSessions(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
  first = 1,
  last = history.state.sessions,
): Promise<SessionView[]> {
  const [visible, pace] = [new VisibleRows(database, reader), new Pace()];
  const chosen = (): ReturnType<VisibleRows['of']> =>
    visible
      .of(stream, SessionRow)
      .addSelect('r.session', 'session')
      .andWhere('r.session BETWEEN :first AND :last', { first, last })
      .orderBy('r.session');
  const query = chosen().addSelect('r.firstSeq', 'firstSeq').addSelect('r.lastSeq', 'lastSeq');
  for (const [name, detail] of Object.entries(DETAILS)) query.addSelect(sessionDetail(visible, 'r', detail), name);
  const rows = await database.select<SessionRow>(query);
  if (pace.isDue) await pace.giveWay();

  const later = await database.select<{ session: number; seq: number }>(
    chosen()
      .innerJoin(visible.entries, 'e', 'e.projection = p.id AND e.session = r.session AND e.seq > r.last_seq')
      .addSelect('e.seq', 'seq')
      .andWhere('e.voided_by IS NULL AND e.seq <= :head', { head: history.seq })
      .addOrderBy('e.seq'),
  );
  if (pace.isDue) await pace.giveWay();
  const added = new Map(rows.map(({ session }) => [session, [] as number[]]));
  for (const { session, seq } of later) added.get(session)?.push(seq);
  return rows.map(({ session, title, present, summary, firstSeq, lastSeq, startedAt, endedAt, day }) => {
    const hasEnded = lastSeq !== null && lastSeq <= history.seq;
    return {
      number: session,
      title,
      firstSeq,
      lastSeq: hasEnded ? lastSeq : history.seq,
      startedAt,
      endedAt: hasEnded ? endedAt : null,
      date: day,
      present: present === null ? null : (JSON.parse(present) as string[]),
      summary,
      addedLater: added.get(session)!,
    };
  });
}

export async function findSession(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  number: number,
): Promise<SessionView | undefined> {
  if (!(number >= 1 && number <= campaign.history.state.sessions)) return undefined;
  return (await listSessions(database, campaign, reader, number, number))[0];
}
