import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex, withTimeout } from 'async-mutex';
import type { Database as Connection, Statement } from 'better-sqlite3';
import { DataSource, type EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import { StoreUnavailable } from '#ledger';
import {
  type Database,
  insertInto,
  markInTransaction,
  type SqlSchema,
  type Work,
  type WriteOptions,
} from './database.js';
import { BUSY, CLOSED, codeOf, isDiskFault, sqliteFault } from './faults.js';
import { SqliteConnection } from './sqlite-connection.js';
import { sqliteDriver } from './sqlite-driver.js';

/** SQLite's own wait for a lock stops the whole process, so it is short, and `patiently` waits for the rest. */
const BUSY_TIMEOUT_MS = 2;
const LOCK_PATIENCE_MS = 15_000;
const TURN_PATIENCE_MS = 60_000;

/** After this long without a write, the WAL is copied into the main file, which is the one that people copy. */
const IDLE_MS = 1000;
/** Buffered writes hold the write lock, so they are kept just long enough for the read that needs them. */
const BUFFER_MS = 2000;

const bindable = (value: unknown): unknown => (typeof value === 'boolean' ? Number(value) : value);

export class SqliteDatabase implements Database {
  readonly dialect = 'sqlite';
  /** Overlapping transactions on one connection would undo each other's work, so all use of it takes turns. */
  private readonly turns = withTimeout(new Mutex(), TURN_PATIENCE_MS, new StoreUnavailable(BUSY));
  private readonly idle = this.after(IDLE_MS, () => this.connection.checkpoint());
  private readonly bufferEnd = this.after(BUFFER_MS, () => this.connection.flushBuffer());
  private hasDiskFailed = false;

  private constructor(
    private readonly source: DataSource,
    private readonly connection: SqliteConnection,
    private readonly file: string,
  ) {}

  static async open(file: string, schema: SqlSchema): Promise<SqliteDatabase> {
    let connection!: Connection;
    const source = new DataSource({
      type: 'better-sqlite3',
      driver: sqliteDriver(),
      database: file,
      timeout: BUSY_TIMEOUT_MS,
      prepareDatabase: (opened: Connection) => void (connection = opened),
      ...schema,
    });
    try {
      // The folder holds the dice key and every secret of the GM's.
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      await source.initialize();
      const database = new SqliteDatabase(source, new SqliteConnection(connection), file);
      await database.alone(() => database.connection.configure());
      return database;
    } catch (error) {
      if (source.isInitialized) await source.destroy();
      throw sqliteFault(error, file);
    }
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.transaction(work, () => this.connection.beginReading());
  }

  write<T>(work: Work<T>, { durable = true }: WriteOptions = {}): Promise<T> {
    return this.transaction(work, () => this.beginWriting(durable));
  }

  /** A durable transaction with nothing to wait for, which spares the hot path TypeORM's overhead. It may run twice. */
  writeAtOnce<T>(work: () => T): Promise<T> {
    return this.alone(() => {
      try {
        this.beginWriting(true);
        const result = work();
        this.connection.commit();
        return result;
      } finally {
        this.connection.rollBack();
      }
    });
  }

  query<T>(sql: string, params: readonly unknown[] = []): Promise<T[]> {
    return this.alone(() => {
      if (!this.prepared(sql).readonly) {
        this.connection.prepareToWrite(true);
        this.idle.refresh();
      }
      return this.execute<T>(sql, params);
    });
  }

  createQueryBuilder(): SelectQueryBuilder<ObjectLiteral> {
    return this.source.createQueryBuilder();
  }

  select<T>(query: SelectQueryBuilder<ObjectLiteral>): Promise<T[]> {
    return this.query(...query.getQueryAndParameters());
  }

  async run<T>(_manager: EntityManager, sql: string, params: readonly unknown[] = []): Promise<T[]> {
    return this.execute(sql, params);
  }

  async insertMany(
    _manager: EntityManager,
    table: string,
    columns: readonly string[],
    rows: readonly (readonly unknown[])[],
  ): Promise<void> {
    if (rows.length === 0) return;
    const insert = this.prepared(insertInto(table, columns, 1));
    for (const row of rows) insert.run(row.map(bindable));
  }

  async ping(): Promise<void> {
    await this.query('SELECT 1 FROM sqlite_schema LIMIT 1');
    this.connection.checkFiles();
  }

  async writeProblem(): Promise<string | undefined> {
    try {
      if (this.hasDiskFailed) await this.writeAtOnce(() => this.connection.writeFiller());
      this.hasDiskFailed = false;
      return undefined;
    } catch (error) {
      if (error instanceof StoreUnavailable) return error.message;
      throw error;
    }
  }

  async bufferWrites(): Promise<boolean> {
    await this.alone(() => this.connection.startBuffer());
    this.bufferEnd.refresh();
    return true;
  }

  async close(): Promise<void> {
    await this.turns.runExclusive(async () => {
      clearTimeout(this.idle);
      clearTimeout(this.bufferEnd);
      if (!this.source.isInitialized) return;
      this.connection.release();
      await this.source.destroy();
    });
  }

  /** To be run only inside a transaction. */
  prepared(sql: string): Statement {
    return this.connection.prepared(sql);
  }

  private execute<T>(sql: string, params: readonly unknown[]): T[] {
    const statement = this.prepared(sql);
    if (statement.reader) return statement.all(params.map(bindable)) as T[];
    statement.run(params.map(bindable));
    return [];
  }

  private beginWriting(isDurable: boolean): void {
    this.connection.beginWriting(isDurable);
    this.idle.refresh();
  }

  /** A timer for housework. A failure loses nothing, and the next write reports its cause. */
  private after(ms: number, work: () => void): NodeJS.Timeout {
    return setTimeout(() => void this.alone(work).catch(() => undefined), ms).unref();
  }

  private transaction<T>(work: Work<T>, begin: () => void): Promise<T> {
    const runner = this.source.createQueryRunner();
    let hasBegun = false;
    const attempt = async (): Promise<T> => {
      this.checkOpen();
      try {
        begin();
        hasBegun = true;
        markInTransaction(runner, true);
        const result = await work(runner.manager);
        this.connection.commit();
        return result;
      } finally {
        markInTransaction(runner, false);
        this.connection.rollBack();
      }
    };
    return this.patiently(
      () => this.turns.runExclusive(attempt),
      () => !hasBegun,
    );
  }

  /** Work that never waits needs no turn while the connection is free. */
  private alone<T>(work: () => T): Promise<T> {
    const attempt = (): T => {
      this.checkOpen();
      return work();
    };
    return this.patiently(() => (this.turns.isLocked() ? this.turns.runExclusive(attempt) : attempt()));
  }

  private checkOpen(): void {
    if (!this.connection.isOpen) throw new StoreUnavailable(CLOSED);
  }

  private async patiently<T>(attempt: () => T | Promise<T>, mayRepeat = (): boolean => true): Promise<T> {
    let giveUpAt: number | undefined;
    for (let pause = 1; ; pause = Math.min(2 * pause, 20)) {
      try {
        return await attempt();
      } catch (error) {
        this.hasDiskFailed ||= isDiskFault(error);
        giveUpAt ??= performance.now() + LOCK_PATIENCE_MS;
        const isWorthWaiting = codeOf(error).startsWith('SQLITE_BUSY') && mayRepeat() && performance.now() < giveUpAt;
        if (!isWorthWaiting) throw sqliteFault(error, this.file);
        await sleep(pause);
      }
    }
  }
}
