import type { SessionView } from '#api';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import type { SessionRow } from '../schema/entities.js';
import { LIVE } from '../schema/schema.js';

/** The sessions with numbers from `first` to `last`, as they stand at the campaign's head. */
export async function listSessions(
  database: Database,
  { stream, history }: OpenCampaign,
  first = 1,
  last = history.state.sessions,
): Promise<SessionView[]> {
  const rows = await database.query<SessionRow>(
    `SELECT session, title, present, first_seq AS "firstSeq", last_seq AS "lastSeq", started_at AS "startedAt",
       ended_at AS "endedAt"
     FROM projected_sessions WHERE projection = ${LIVE} AND session BETWEEN ? AND ? ORDER BY session`,
    [stream, first, last],
  );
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
