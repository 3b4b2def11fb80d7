// An append of more entries than one transaction should hold, since SQLite's writer holds up every campaign.
// The entries wait in a stream of their own. One small transaction commits to them, by adding that stream's name to the
// campaign's head. They then move a few at a time, and the head moves last. Whoever finds such a head may finish the move.

import { giveWay, type Head, HeadMoved, Stride } from '#ledger';
import { streamGone } from '../abandoned.js';
import type { Database } from '../database/database.js';

const MOST_MOVED_AT_ONCE = 250;

const TOUCH = 'UPDATE streams SET touched_at = ? WHERE stream = ? AND head_hash = ? RETURNING stream';
const MARK = 'UPDATE streams SET head_hash = ? WHERE stream = ? AND head_hash = ? RETURNING stream';
const UNFINISHED = `SELECT own.stream, own.head_seq AS after, own.head_hash AS mark,
    waiting.stream AS waiting, waiting.head_seq AS seq, waiting.head_hash AS hash
  FROM streams own JOIN streams waiting ON waiting.stream = substr(own.head_hash, 66)`;
const MOVE_ENTRIES = `UPDATE entries SET stream = ? WHERE stream = ? AND seq > ? AND seq <= ?
  AND EXISTS (SELECT 1 FROM streams WHERE stream = ? AND head_hash = ?)`;
const MOVE_HEAD = `UPDATE streams SET head_seq = ?, head_hash = ?, touched_at = ? WHERE stream = ? AND head_hash = ?
  RETURNING stream`;

interface Unfinished extends Head {
  stream: string;
  after: number;
  mark: string;
  waiting: string;
}

/** Until the move is over, readers get the head as it was. */
export const withoutMark = (headHash: string): string => headHash.split(' ')[0]!;

/** From here on the append is certain, and no other can expect the old head. */
export function commitLongAppend(
  database: Database,
  stream: string,
  expected: Head,
  waiting: { stream: string; head: Head },
): Promise<void> {
  return database.write(async (manager) => {
    const run = (sql: string, ...values: unknown[]): Promise<unknown[]> => database.run(manager, sql, values);
    if ((await run(MARK, `${expected.hash} ${waiting.stream}`, stream, expected.hash)).length === 0)
      throw new HeadMoved();
    if ((await run(TOUCH, Date.now(), waiting.stream, waiting.head.hash)).length === 0) throw streamGone(stream);
  });
}

/** Finishes the long append of one stream, or of all. Several processes may do so at once. */
export async function finishLongAppends(database: Database, only?: string): Promise<void> {
  const unfinished = await (only
    ? database.query<Unfinished>(`${UNFINISHED} WHERE own.stream = ?`, [only])
    : database.query<Unfinished>(UNFINISHED));
  for (const { stream, after, mark, waiting, seq, hash } of unfinished) {
    const stride = new Stride(MOST_MOVED_AT_ONCE);
    for (let from = after; from < seq;) {
      const range = [from, (from += stride.rows)];
      await stride.timed(() => database.query(MOVE_ENTRIES, [stream, waiting, ...range, stream, mark]));
      await giveWay();
    }
    await database.write(async (manager) => {
      const moved = await database.run(manager, MOVE_HEAD, [seq, hash, Date.now(), stream, mark]);
      if (moved.length > 0) await database.run(manager, 'DELETE FROM streams WHERE stream = ?', [waiting]);
    });
  }
}
