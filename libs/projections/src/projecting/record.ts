import {
  disputeCommented,
  disputeOpened,
  disputeRuled,
  entryRevealed,
  sessionEnded,
  sessionStarted,
  type Transition,
} from '#campaign';
import type { Range } from '../finding/find.js';
import { RemarkRow, SessionRow } from '../schema/entities.js';
import type { Batch } from './batch.js';

/** Sessions and disputes, which no correction reaches. */
export function projectRecord(batch: Batch, { entry: { seq, body } }: Transition): void {
  const { events, playedAt, recordedAt } = body;
  const at = playedAt ?? recordedAt;
  for (const { number, title = null, present } of sessionStarted.in(events)) {
    const open = { firstSeq: seq, lastSeq: null, startedAt: at, endedAt: null };
    batch.add(SessionRow, { session: number, title, present: present ? JSON.stringify(present) : null, ...open });
  }
  for (const { number } of sessionEnded.in(events))
    batch.edit((ink) => ink.update(SessionRow, 'last_seq = ?, ended_at = ?', 'session = ?', [seq, at], [number]));

  for (const { dispute, entry, reason } of disputeOpened.in(events))
    batch.add(RemarkRow, { dispute, seq, entry, verdict: null, text: reason });
  for (const { dispute, text } of disputeCommented.in(events))
    batch.add(RemarkRow, { dispute, seq, entry: null, verdict: null, text });
  for (const { dispute, verdict, reason } of disputeRuled.in(events))
    batch.add(RemarkRow, { dispute, seq, entry: null, verdict, text: reason });
}

/** The ranges of entries whose secrets a step opens. */
export function revealedBy({ entry, before }: Transition): Range[] {
  return entryRevealed
    .in(entry.body.events)
    .map(({ entry: seq, upTo = 0 }) => (seq ? { after: seq - 1, upTo: seq } : { after: before.revealed.upTo, upTo }));
}
