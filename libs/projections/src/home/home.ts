import type { SessionView } from '#api';
import type { CampaignState, Reader } from '#campaign';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { listSessions } from '../models/sessions/queries.js';
import { starredMoments } from '../models/stars/queries.js';
import { packTags, tag } from '../models/timeline/search/tags.js';
import { MOST_SESSIONS, wasAbsent } from '../recap/several.js';
import { liveProjection } from '../schema/projection.js';
import { VisibleRows } from '../visibility/visible-rows.js';

// Each part reads a bounded stretch of the campaign's end, so the page costs the same at any age.
const STARS_SHOWN = 5;
const SCENE_NOTES = 3;
const SCENE_REACH = 500;

/** What a campaign's home page tells, with entries by their seqs. */
export interface HomeOutline {
  previously: SessionView | null;
  lastScene: number[];
  missed: SessionView[];
  starred: number[];
}

/** The number of the session that is `count` from the end. Numbers may have been skipped. */
function sessionFromEnd({ sessions, skippedSessions = [] }: CampaignState, count: number): number {
  let first = sessions - count + 1;
  for (const { from, to } of skippedSessions.toReversed()) if (first <= to) first -= to - from + 1;
  return Math.max(1, first);
}

/** The last notes of a session, or of the campaign if no session has ended. */
async function lastSceneOf(
  database: Database,
  { stream, history }: OpenCampaign,
  reader: Reader,
  session?: SessionView,
): Promise<number[]> {
  const upTo = session?.lastSeq ?? history.seq;
  const rows = await database.query<{ seq: number }>(
    `SELECT seq FROM ${new VisibleRows(database, reader).entries} e
     WHERE projection = ${liveProjection()} AND seq > ? AND seq <= ? AND voided_by IS NULL AND tags LIKE ?
     ORDER BY seq DESC LIMIT ${SCENE_NOTES}`,
    [stream, Math.max(upTo - SCENE_REACH, session?.firstSeq ?? 0), upTo, `%${packTags([tag.scene])}%`],
  );
  return rows.map(({ seq }) => seq).reverse();
}

/** `played` are the reader's own characters, by whose absence the missed sessions are known. */
export async function homeOf(
  database: Database,
  campaign: OpenCampaign,
  reader: Reader,
  played: readonly string[],
): Promise<HomeOutline> {
  const { stream, history } = campaign;
  const wasThere = (session: SessionView): boolean => played.length === 0 || !wasAbsent(session, played);
  const endedOfLast = async (count: number): Promise<SessionView[]> => {
    const sessions = await listSessions(database, campaign, reader, sessionFromEnd(history.state, count));
    return sessions.filter(({ endedAt }) => endedAt !== null);
  };
  const latest = await endedOfLast(2);
  const ended = latest.some(wasThere) ? latest : await endedOfLast(MOST_SESSIONS);
  const lastAttended = ended.findLastIndex(wasThere);
  const starred = await starredMoments(database, stream, reader, { to: history.seq, limit: STARS_SHOWN });
  return {
    previously: ended.at(-1) ?? null,
    lastScene: await lastSceneOf(database, campaign, reader, ended.at(-1)),
    missed: ended.slice(lastAttended + 1),
    starred: starred.map(({ seq }) => seq).filter((seq) => seq <= history.seq),
  };
}

/** When the latest session began or, without sessions, when the latest entry after the first was played. */
export async function lastPlayedAt(database: Database, campaign: OpenCampaign, reader: Reader): Promise<string | null> {
  const { stream, history } = campaign;
  const [latest] = await listSessions(database, campaign, reader, history.state.sessions);
  if (latest) return latest.startedAt;
  const [entry] = await database.query<{ at: string }>(
    `SELECT coalesce(played_at, recorded_at) AS at FROM ${new VisibleRows(database, reader).entries} e
     WHERE projection = ${liveProjection()} AND seq > 1 ORDER BY seq DESC LIMIT 1`,
    [stream],
  );
  return entry?.at ?? null;
}
