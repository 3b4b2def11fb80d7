import { DateTime } from 'luxon';
import { type Reader, sessionEnded, sessionStarted } from '#campaign';
import { isSame } from '#ruleset';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { NewRow } from '../../schema/rows.js';
import { AUDIENCES, VisibleRows } from '../../visibility/visible-rows.js';
import { EntryRow } from '../timeline/rows.js';
import { SecretSessionRow, type SessionDetails, SessionEventRow, SessionRow } from './rows.js';
import { endOf, type EntryTimes } from './times.js';

/** An event of a session, with the times of the entry at whose place it stands. */
type SessionEvent = Pick<SessionEventRow, 'place' | 'type' | 'data'> & EntryTimes;

interface Said {
  title?: string;
  date?: string;
  present?: string[];
  summary?: string;
}

function eventsOf({ manager, projection }: ProjectionWriter, session: number, reader: Reader): Promise<SessionEvent[]> {
  const query = new VisibleRows(manager, reader)
    .everywhere(SessionEventRow)
    .innerJoin(EntryRow, 'o', 'o.projection = p.id AND o.seq = r.place')
    .select('o.recordedAt', 'recordedAt')
    .addSelect('o.playedAt', 'playedAt')
    .andWhere('p.id = :projection AND r.session = :session', { projection, session })
    .orderBy('r.place');
  for (const field of ['place', 'type', 'data']) query.addSelect(`r.${field}`, field);
  return query.getRawMany<SessionEvent>();
}

/** Makes a session's rows again from its events that stand. Where it begins and ends is never a secret. */
export async function saveSession(writer: ProjectionWriter, session: number, zone: string): Promise<void> {
  await writer.delete(SessionRow, { session });
  await writer.delete(SecretSessionRow, { session });
  const all = await eventsOf(writer, session, AUDIENCES.gm);
  const start = all.find(({ type }) => type === sessionStarted.type);
  if (!start) return;
  const end = all.find(({ type }) => type === sessionEnded.type);

  const detailsFrom = (events: readonly SessionEvent[]): NewRow<SessionDetails> => {
    const said: Said = {};
    for (const { place, data } of events) if (place >= start.place) Object.assign(said, JSON.parse(data));
    const startedAt = said.date ?? start.playedAt ?? start.recordedAt;
    return {
      session,
      title: said.title || null,
      present: said.present ? JSON.stringify(said.present) : null,
      summary: said.summary || null,
      startedAt,
      endedAt: end ? endOf(startedAt, start, end) : null,
      day: DateTime.fromISO(startedAt, { zone }).toISODate() ?? startedAt.slice(0, 10),
    };
  };
  const [open, whole] = [detailsFrom(await eventsOf(writer, session, AUDIENCES.table)), detailsFrom(all)];
  await writer.insert(SessionRow, [{ ...open, firstSeq: start.place, lastSeq: end?.place ?? null }]);
  if (!isSame(open, whole)) await writer.insert(SecretSessionRow, [whole]);
}
