import { randomUUID } from 'node:crypto';
import pg from 'pg';
import { EMPTY_HEAD, type Head, type StoredEntry } from '#ledger';
import type { PostgresDatabase } from '../database/postgres.js';
import { type Appender, correctsOf, retryKeyOf } from './tables.js';

const CHANNEL = 'mastro_appended';
const RECONNECT_MS = 500;

/** One statement, and so one round trip: the entries go in only if the head moved. */
const appending = (moveHead: string): string => `
  WITH moved AS (${moveHead} RETURNING stream),
  added AS (
    INSERT INTO entries (stream, seq, retry_key, corrects, text)
    SELECT stream, entry.* FROM moved, unnest($5::integer[], $6::text[], $7::integer[], $8::text[]) AS entry)
  SELECT pg_notify('${CHANNEL}', $9 || stream) FROM moved`;

const START = appending(
  'INSERT INTO streams (stream, head_seq, head_hash, touched_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING',
);
const MOVE = appending(
  'UPDATE streams SET head_seq = $2, head_hash = $3, touched_at = $4 WHERE stream = $1 AND head_hash = $10',
);

export class PostgresAppender implements Appender {
  /** Starts each notification, so that a process can tell its own. */
  private readonly sender = randomUUID();

  constructor(private readonly database: PostgresDatabase) {}

  async append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<boolean> {
    const { seq, hash } = entries.at(-1)!.entry;
    const columns = [
      entries.map(({ entry }) => entry.seq),
      entries.map(retryKeyOf),
      entries.map(correctsOf),
      entries.map(({ text }) => text),
    ];
    const values = [stream, seq, hash, Date.now(), ...columns, this.sender];
    const moved =
      expected.hash === EMPTY_HEAD.hash
        ? await this.database.queryPrepared('start stream', START, values)
        : await this.database.queryPrepared('append', MOVE, [...values, expected.hash]);
    return moved.length > 0;
  }

  watch(listener: (stream: string) => void): () => void {
    let client: pg.Client | undefined;
    let timer: NodeJS.Timeout | undefined;
    let lostAt: number | undefined;
    const hangUp = (): void => {
      clearTimeout(timer);
      void client?.end().catch(() => undefined);
      client = undefined;
    };
    const listen = async (): Promise<void> => {
      const own = (client = new pg.Client(this.database.clientConfig));
      const retry = (): void => {
        if (client !== own) return;
        hangUp();
        lostAt ??= Date.now();
        timer = setTimeout(() => void listen(), RECONNECT_MS).unref();
      };
      own.on('error', retry).on('notification', ({ payload = '' }) => {
        if (!payload.startsWith(this.sender)) listener(payload.slice(this.sender.length));
      });
      try {
        await own.connect();
        await own.query(`LISTEN ${CHANNEL}`);
        if (lostAt !== undefined) (await this.touchedSince(lostAt)).forEach(({ stream }) => listener(stream));
        lostAt = undefined;
      } catch {
        retry();
      }
    };
    void listen();
    return hangUp;
  }

  /** What may have gone unheard, with a margin for a loss that was noticed late and for other machines' clocks. */
  private touchedSince(time: number): Promise<{ stream: string }[]> {
    return this.database.query('SELECT stream FROM streams WHERE touched_at > ?', [time - 60_000]);
  }
}
