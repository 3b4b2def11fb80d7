import { Between, IsNull } from 'typeorm';
import { entryUndone, sessionEnded, sessionPaused } from '#campaign';
import { allEvents } from '#ledger';
import type { Database } from '#store-sql';
import type { Batch } from '../../projecting/batch.js';
import type { EntryContext, Range } from '../../projecting/entry-context.js';
import { liveProjection } from '../../schema/projection.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { EntryRow } from './rows.js';
import { amongSeqs } from './voids.js';

/** An undo that takes back a session's start, or its resuming, moves the entries since then out of it, or back in. */
export function projectUndoneSession(batch: Batch, { entry, transition }: EntryContext): void {
  const [was, is] = [transition.before.session?.number, transition.after.session?.number];
  if (was === is || entryUndone.in(entry.body.events).length === 0) return;
  const places = entry.body.replaces!.map(({ place }) => place).sort((a, b) => a - b);
  // The session's end has the first place, and the entries between it and the second stay outside.
  const isOfAnEnd = allEvents(entry.body).some(({ type }) => type === sessionEnded.type || type === sessionPaused.type);
  const seq = Between(places[isOfAnEnd ? 1 : 0] ?? entry.seq, entry.seq);
  batch.edit((writer) => writer.update(EntryRow, { seq, session: was ?? IsNull() }, { session: is ?? null }));
}

/** The session that each of these entries belongs to today. The caller decides who is told. */
export async function sessionsOf(
  database: Database,
  stream: string,
  seqs: readonly number[],
): Promise<Map<number, number | null>> {
  const [among, list] = amongSeqs(database, seqs);
  const rows = await database.query<{ seq: number; session: number | null }>(
    `SELECT seq, session FROM projected_entries WHERE projection = ${liveProjection()} AND seq ${among}`,
    [stream, list],
  );
  return new Map(rows.map(({ seq, session }) => [seq, session]));
}

export interface SessionSearch extends Range {
  stream: string;
  session: number;
  /** The session's own last entry. */
  lastSeq: number;
  order: 'asc' | 'desc';
  limit: number;
}

/** A session's entries. Secret ones are listed too, to show redacted, unless that would tell to which session one was added. */
export async function entriesOfSession(
  database: Database,
  visible: VisibleRows,
  { stream, session, lastSeq, after, upTo, order, limit }: SessionSearch,
): Promise<number[]> {
  const rows = await database.query<{ seq: number }>(
    `SELECT seq FROM projected_entries r
     WHERE projection = ${liveProjection()} AND session = ? AND seq > ? AND seq <= ? AND
       (seq <= ? OR EXISTS (SELECT 1 FROM ${visible.entries} e WHERE e.projection = r.projection AND e.seq = r.seq))
     ORDER BY seq ${order} LIMIT ?`,
    [stream, session, after, upTo, lastSeq, limit],
  );
  return rows.map(({ seq }) => seq);
}
