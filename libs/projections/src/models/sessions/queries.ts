import type { SessionView } from '#api';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { AUDIENCES, VisibleRows } from '../../visibility/visible-rows.js';
import { SessionRow } from './rows.js';

const FIELDS = ['session', 'title', 'present', 'firstSeq', 'lastSeq', 'startedAt', 'endedAt'] as const;

/** The sessions with numbers from `first` to `last`, as they stand at the campaign's head. Everyone sees the same. */
export async function listSessions(
  database: Database,
  { stream, history }: OpenCampaign,
  first = 1,
  last = history.state.sessions,
): Promise<SessionView[]> {
  const query = new VisibleRows(database, AUDIENCES.table)
    .of(stream, SessionRow)
    .andWhere('r.session BETWEEN :first AND :last', { first, last })
    .orderBy('r.session');
  for (const field of FIELDS) query.addSelect(`r.${field}`, field);
  const rows = await database.select<SessionRow>(query);
  return rows.map(({ session, title, present, firstSeq, lastSeq, startedAt, endedAt }) => {
    const hasEnded = lastSeq !== null && lastSeq <= history.seq;
    return {
      number: session,
      title,
      firstSeq,
      lastSeq: hasEnded ? lastSeq : history.seq,
      startedAt,
      endedAt: hasEnded ? endedAt : null,
      present: present === null ? null : (JSON.parse(present) as string[]),
    };
  });
}

export async function findSession(
  database: Database,
  campaign: OpenCampaign,
  number: number,
): Promise<SessionView | undefined> {
  if (!(number >= 1 && number <= campaign.history.state.sessions)) return undefined;
  return (await listSessions(database, campaign, number, number))[0];
}
