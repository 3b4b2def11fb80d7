import pg from 'pg';
import { DataSource, type EntityManager, type ObjectLiteral, type SelectQueryBuilder } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver.js';
import { StoreUnavailable } from '#ledger';
import {
  type Database,
  insertInto,
  markInTransaction,
  type SqlSchema,
  type Work,
  type WriteOptions,
} from './database.js';
import { CLOSED, isCutOff, postgresFault } from './faults.js';
import { readPostgresUrl } from './postgres-url.js';

const MOST_PARAMS = 30_000;
/** How long a server that has gone silent is waited for. Statements inside a transaction may be migrations. */
const PATIENCE_MS = { connect: 5000, ping: 3000, lock: 15_000, statement: 20_000, inTransaction: 120_000 };

/** Counts and sums come back as numbers, as SQLite's do. */
const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

/** PostgreSQL's text cannot hold NUL. An entry's text never does: JSON escapes it. */
const bindable = (value: unknown): unknown => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);

function numbered(sql: string): string {
  let count = 0;
  return sql.replace(/'[^']*'|"[^"]*"|\?/g, (found) => (found === '?' ? `$${++count}` : found));
}

/** Set once connected, because PgBouncer refuses them as start-up parameters. */
const TIMEOUTS = `SET lock_timeout = ${PATIENCE_MS.lock};
  SET idle_in_transaction_session_timeout = ${PATIENCE_MS.inTransaction}`;

export class PostgresDatabase implements Database {
  readonly dialect = 'postgres';
  private isClosed = false;

  private constructor(
    private readonly source: DataSource,
    /** For a connection outside the pool. */
    readonly clientConfig: pg.ClientConfig,
    private readonly place: string,
  ) {}

  static async open(url: string, schema: SqlSchema): Promise<PostgresDatabase> {
    const { connectionString, place } = readPostgresUrl(url);
    const config: pg.ClientConfig = {
      connectionString,
      application_name: 'libro-mastro',
      types,
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
      connectionTimeoutMillis: PATIENCE_MS.connect,
      query_timeout: PATIENCE_MS.inTransaction,
    };
    const source = new DataSource({
      type: 'postgres',
      driver: pg,
      extra: { ...config, onConnect: (client: pg.ClientBase) => client.query(TIMEOUTS) },
      installExtensions: false,
      // The pool drops an idle connection that breaks; the next use says what is wrong.
      poolErrorHandler: () => undefined,
      ...schema,
    });
    await source.initialize().catch((error: unknown) => Promise.reject(postgresFault(error, place)));
    return new PostgresDatabase(source, config, place);
  }

  read<T>(work: Work<T>): Promise<T> {
    return this.transaction('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY', work);
  }

  write<T>(work: Work<T>, { durable = true }: WriteOptions = {}): Promise<T> {
    return this.transaction(durable ? 'BEGIN' : 'BEGIN; SET LOCAL synchronous_commit = off', work);
  }

  query<T>(sql: string, params: readonly unknown[] = []): Promise<T[]> {
    return this.send({ text: numbered(sql), values: params.map(bindable) });
  }

  /** A statement that each connection plans once, under `name`. Its placeholders are PostgreSQL's own. */
  queryPrepared<T>(name: string, text: string, values: unknown[]): Promise<T[]> {
    return this.send({ name, text, values });
  }

  createQueryBuilder(): SelectQueryBuilder<ObjectLiteral> {
    return this.source.createQueryBuilder();
  }

  select<T>(query: SelectQueryBuilder<ObjectLiteral>): Promise<T[]> {
    return this.query(...query.getQueryAndParameters());
  }

  async run<T>(manager: EntityManager, sql: string, params: readonly unknown[] = []): Promise<T[]> {
    return (await manager.queryRunner!.query(numbered(sql), [...params], true)).records as T[];
  }

  async insertMany(
    manager: EntityManager,
    table: string,
    columns: readonly string[],
    rows: readonly (readonly unknown[])[],
  ): Promise<void> {
    const most = Math.floor(MOST_PARAMS / columns.length);
    for (let from = 0; from < rows.length; from += most) {
      const some = rows.slice(from, from + most);
      await this.run(manager, insertInto(table, columns, some.length), some.flat());
    }
  }

  async ping(): Promise<void> {
    await this.send({ text: 'SELECT 1' }, PATIENCE_MS.ping);
  }

  /** The disk is another machine's, and there is no cheap way to try it. */
  async writeProblem(): Promise<undefined> {}

  /** Even an uncommitted row takes room on PostgreSQL's disk. */
  async bufferWrites(): Promise<boolean> {
    return false;
  }

  async close(): Promise<void> {
    if (!this.isClosed) {
      this.isClosed = true;
      await this.source.destroy();
    }
  }

  private async send<T>(statement: pg.QueryConfig, patience = PATIENCE_MS.statement): Promise<T[]> {
    if (this.isClosed) throw new StoreUnavailable(CLOSED);
    const pool = (this.source.driver as PostgresDriver).master as pg.Pool;
    const timed = { ...statement, query_timeout: patience };
    try {
      return (await pool.query(timed)).rows as T[];
    } catch (error) {
      throw postgresFault(error, this.place);
    }
  }

  private async transaction<T>(begin: string, work: Work<T>): Promise<T> {
    if (this.isClosed) throw new StoreUnavailable(CLOSED);
    const runner = this.source.createQueryRunner();
    const query = runner.query.bind(runner);
    runner.query = (sql: string, params?: unknown[], structured?: true) =>
      query(sql, params?.map(bindable), structured!);
    let client: pg.Client | undefined;
    try {
      client = (await runner.connect()) as pg.Client;
      const opening = { text: begin, query_timeout: PATIENCE_MS.statement };
      await client.query(opening);
      markInTransaction(runner, true);
      const result = await work(runner.manager);
      await runner.query('COMMIT');
      return result;
    } catch (error) {
      // The pool does not take back a connection that is ending.
      const hangUp = (): void => void client?.end();
      if (isCutOff(error)) hangUp();
      else await runner.query('ROLLBACK').catch(hangUp);
      throw postgresFault(error, this.place);
    } finally {
      await runner.release();
    }
  }
}
