import { randomUUID } from 'node:crypto';
import { type EntityManager, MoreThan, Not } from 'typeorm';
import {
  type CampaignHead,
  type CampaignRef,
  EMPTY_HEAD,
  giveWay,
  type Head,
  HeadMoved,
  IdTaken,
  inPagesToWrite,
  type LedgerStore,
  type Row,
  rowsOf,
  soundEntryIn,
  type StoredEntry,
  Stride,
} from '#ledger';
import { type Database, inLists } from '../database/database.js';
import { codeOf } from '../database/faults.js';
import type { PostgresDatabase } from '../database/postgres.js';
import { SqliteDatabase } from '../database/sqlite.js';
import { ABANDONED_AFTER_MS, forgetStream, streamGone, streamsWithAccess } from '../abandoned.js';
import { aroundDamage, isCorruption } from './damaged-pages.js';
import { commitLongAppend, finishLongAppends, withoutMark } from './long-append.js';
import { PostgresAppender } from './postgres-appender.js';
import { SqliteAppender } from './sqlite-appender.js';
import { type Appender, correctsOf, EntryRow, retryKeyOf, StreamRow } from './tables.js';

const HEADS = 'SELECT campaign AS id, stream, head_seq AS seq, head_hash AS hash FROM streams WHERE campaign';
const RANGE = 'SELECT seq, text FROM entries WHERE stream = ? AND seq > ? AND seq <= ?';
const READ = `${RANGE} ORDER BY seq`;
const READ_WITHOUT_INDEX = READ.replace('FROM entries', 'FROM entries NOT INDEXED');
const DELETE = 'DELETE FROM entries WHERE stream = ? AND seq > ? AND seq <= ?';
const CORRECTIONS = `${RANGE} AND corrects = 1 ORDER BY seq`;
const REINDEX = `UPDATE entries SET corrects = ?, retry_key = ?
  WHERE stream = ? AND seq = ? AND (corrects <> ? OR COALESCE(retry_key, '') <> ?)`;

/** In the place of a head's hash, so that no append can expect it. */
const REMOVED = 'removed';
const MOST_DELETED_AT_ONCE = 1000;
/** SQLite's writer holds up every campaign. */
const ONE_TRANSACTION = { entries: 1000, characters: 2 ** 21 };

const isLong = (entries: readonly StoredEntry[]): boolean =>
  entries.length > ONE_TRANSACTION.entries ||
  entries.reduce((sum, { text }) => sum + text.length, 0) > ONE_TRANSACTION.characters;

const headOf = ({ id, stream, seq, hash }: CampaignRef & Head): CampaignHead => ({
  id,
  stream,
  head: { seq, hash: withoutMark(hash) },
});

export class SqlLedgerStore implements LedgerStore {
  private readonly appender: Appender;
  private readonly watches = new Set<() => void>();

  constructor(private readonly database: Database) {
    this.appender =
      database instanceof SqliteDatabase
        ? new SqliteAppender(database)
        : new PostgresAppender(database as PostgresDatabase);
  }

  async list(): Promise<CampaignHead[]> {
    const rows = await this.database.query<CampaignRef & Head>(`${HEADS} IS NOT NULL`);
    // Sorted here, as PostgreSQL's order depends on its locale.
    return rows.map(headOf).sort((one, other) => (one.id < other.id ? -1 : 1));
  }

  async find(id: string): Promise<CampaignHead | undefined> {
    const [row] = await this.database.query<CampaignRef & Head>(`${HEADS} = ?`, [id]);
    return row && headOf(row);
  }

  async claim(campaigns: readonly CampaignRef[]): Promise<void> {
    await this.database.write(async (manager) => {
      for (const campaign of campaigns) await this.claimOne(manager, campaign);
    });
    // A failed sweep must not fail the claim. The next claim sweeps again.
    await this.sweep().catch(() => undefined);
  }

  /** The entries go a few at a time, so that other campaigns play on. If that is cut short, `sweep` ends it. */
  async remove({ stream }: Pick<CampaignRef, 'stream'>, expected?: Head): Promise<void> {
    await finishLongAppends(this.database, stream);
    const [removed] = await this.database.query<{ head_seq: number }>(
      `UPDATE streams SET campaign = NULL, head_hash = ?, touched_at = 0
        WHERE stream = ? AND head_hash = COALESCE(?, head_hash) RETURNING head_seq`,
      [REMOVED, stream, expected?.hash ?? null],
    );
    if (expected && !removed) throw new HeadMoved();
    const stride = new Stride(MOST_DELETED_AT_ONCE);
    for (let upTo = 0; upTo < (removed?.head_seq ?? 0);) {
      const after = upTo;
      upTo = Math.min(after + stride.rows, removed!.head_seq);
      await stride.timed(() =>
        aroundDamage(after, upTo, (...range) => this.database.query(DELETE, [stream, ...range])),
      );
      await giveWay();
    }
    await this.database.write(async (manager) => {
      // A long append that has only just begun may have put some entries past the head.
      if (removed) await manager.delete(EntryRow, { stream, seq: MoreThan(removed.head_seq) });
      await manager.delete(StreamRow, { stream });
    });
  }

  /** Throws away the streams that were filled but never claimed, once they are old, and ends work that was cut short. */
  async sweep(now = Date.now()): Promise<void> {
    await finishLongAppends(this.database);
    const abandoned = 'FROM streams WHERE campaign IS NULL AND touched_at < ?';
    const before = now - ABANDONED_AFTER_MS;
    for (const { stream } of await this.database.query<CampaignRef>(`SELECT stream ${abandoned}`, [before])) {
      const marked = await this.database.query(
        'UPDATE streams SET head_hash = ? WHERE stream = ? AND campaign IS NULL AND touched_at < ? RETURNING stream',
        [REMOVED, stream, before],
      );
      if (marked.length === 0) continue;
      await forgetStream(this.database, stream);
      await this.remove({ stream });
    }
    // In this order: a stream exists before its first member, so a new one cannot pass for a deleted one.
    const orphans = new Set(await streamsWithAccess(this.database));
    for (const { stream } of await this.database.query<CampaignRef>('SELECT stream FROM streams'))
      orphans.delete(stream);
    for (const stream of orphans) await forgetStream(this.database, stream);
  }

  async append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<void> {
    if (this.database.dialect === 'sqlite' && expected.seq > 0 && isLong(entries))
      return this.appendPages(stream, expected, inPagesToWrite(entries));
    await this.appendAtOnce(stream, expected, entries);
  }

  /** The pages gather in an unnamed stream. If the process is killed meanwhile, `sweep` clears that away. */
  async appendPages(stream: string, expected: Head, pages: AsyncIterable<readonly StoredEntry[]>): Promise<void> {
    const waiting = { stream: randomUUID(), head: EMPTY_HEAD };
    try {
      for await (const page of pages) {
        await this.appendAtOnce(waiting.stream, waiting.head, page);
        waiting.head = page.at(-1)?.entry ?? waiting.head;
      }
      if (waiting.head !== EMPTY_HEAD) await commitLongAppend(this.database, stream, expected, waiting);
    } catch (error) {
      // The commit may have landed though its answer was lost. Its entries must then move before their stream goes.
      await finishLongAppends(this.database, stream)
        .then(() => this.remove(waiting))
        .catch(() => undefined);
      throw error;
    }
    await finishLongAppends(this.database, stream);
  }

  async read(stream: string, after: number, upTo: number): Promise<Row[]> {
    try {
      return await this.database.query(READ, [stream, after, upTo]);
    } catch (error) {
      if (!isCorruption(error)) throw error;
      return this.readDamaged(stream, after, upTo);
    }
  }

  corrections(stream: string, after: number, upTo: number): Promise<Row[]> {
    return this.database.query(CORRECTIONS, [stream, after, upTo]);
  }

  async findByKeys(stream: string, keys: readonly string[], upTo?: Head): Promise<Row[]> {
    const rows = await inLists(keys, (marks, some) =>
      this.database.query<Row>(`SELECT seq, text FROM entries WHERE stream = ? AND retry_key IN (${marks})`, [
        stream,
        ...some,
      ]),
    );
    // A long append puts entries past the head before they count.
    return upTo ? rows.filter(({ seq }) => seq <= upTo.seq) : rows;
  }

  async reindex(campaign: CampaignHead): Promise<void> {
    for await (const rows of rowsOf(this, campaign)) {
      await this.database.write(async (manager) => {
        for (const row of rows) {
          const entry = soundEntryIn(row);
          if (!entry) continue;
          const [corrects, key] = [correctsOf({ ...row, entry }), retryKeyOf({ ...row, entry })];
          await this.database.run(manager, REINDEX, [corrects, key, campaign.stream, row.seq, corrects, key ?? '']);
        }
      });
    }
  }

  watch(listener: (stream: string) => void): () => void {
    const stop = this.appender.watch(listener);
    this.watches.add(stop);
    return () => {
      this.watches.delete(stop);
      stop();
    };
  }

  ping(): Promise<void> {
    return this.database.ping();
  }

  /** The database stays open: whoever opened it closes it. */
  async close(): Promise<void> {
    for (const stop of this.watches) stop();
    this.watches.clear();
  }

  private async appendAtOnce(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<void> {
    if (entries.length === 0 || (await this.appender.append(stream, expected, entries))) return;
    await finishLongAppends(this.database, stream);
    throw new HeadMoved();
  }

  /** If the damage is in SQLite's index, the table itself still has every entry. */
  private async readDamaged(stream: string, after: number, upTo: number): Promise<Row[]> {
    const scanned =
      this.database.dialect === 'sqlite' &&
      (await this.database.query<Row>(READ_WITHOUT_INDEX, [stream, after, upTo]).catch(() => undefined));
    return scanned || aroundDamage(after, upTo, (...range) => this.database.query<Row>(READ, [stream, ...range]));
  }

  private async claimOne(manager: EntityManager, { id, stream }: CampaignRef): Promise<void> {
    const { affected } = await manager
      .update(StreamRow, { stream, headHash: Not(REMOVED) }, { campaign: id })
      .catch((error: unknown) => {
        throw /^(23505|SQLITE_CONSTRAINT_UNIQUE)$/.test(codeOf(error)) ? new IdTaken(id) : error;
      });
    if (!affected) throw streamGone(id);
  }
}
