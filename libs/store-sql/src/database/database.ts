import type { EntityManager, ObjectLiteral, QueryRunner, SelectQueryBuilder } from 'typeorm';

export interface SqlView {
  name: string;
  select: string;
  /** Keeps PostgreSQL from trying a reader's own conditions on the rows that the view leaves out. */
  hidesRows?: boolean;
  /** The PostgreSQL roles that are given the right to read it. */
  readers?: readonly string[];
}

/** The SQL tables and views that one library brings. */
export interface SqlSchema {
  entities: NewableFunction[];
  migrations: NewableFunction[];
  /** The tables with far fewer rows than there are entries, from which a join should start. */
  shortTables?: readonly string[];
  /** They are made after the migrations, and again whenever they change. */
  views?: (manager: EntityManager) => Promise<SqlView[]>;
}

export type Work<T> = (manager: EntityManager) => Promise<T>;

export interface WriteOptions {
  /** `false` for what can be rebuilt: a power cut may then undo the transaction, whole. */
  durable?: boolean;
}

/**
 * SQLite or PostgreSQL. Any method may throw `StoreUnavailable`, and works again once the cause is gone. Placeholders
 * are `?` on both. Work inside `read` or `write` must use only its manager: SQLite has one connection, and it is taken.
 */
export interface Database {
  readonly dialect: 'sqlite' | 'postgres';
  /** Every statement of `work` sees the same moment. */
  read<T>(work: Work<T>): Promise<T>;
  /** One transaction. */
  write<T>(work: Work<T>, options?: WriteOptions): Promise<T>;
  /** One statement by itself. To know what a change touched, end it with `RETURNING`. */
  query<T>(sql: string, params?: readonly unknown[]): Promise<T[]>;
  /** Only to build a query: run it with `select`, which takes the connection in turn. */
  createQueryBuilder(): SelectQueryBuilder<ObjectLiteral>;
  /** The raw rows of a built query, as one statement by itself. */
  select<T>(query: SelectQueryBuilder<ObjectLiteral>): Promise<T[]>;
  /** One statement inside `read` or `write`. */
  run<T>(manager: EntityManager, sql: string, params?: readonly unknown[]): Promise<T[]>;
  insertMany(
    manager: EntityManager,
    table: string,
    columns: readonly string[],
    rows: readonly (readonly unknown[])[],
  ): Promise<void>;
  ping(): Promise<void>;
  /** Why the disk refused a write, for as long as it still refuses one. */
  writeProblem(): Promise<string | undefined>;
  /**
   * For a full disk: keeps the next writes that need not be durable in memory, where this process's reads see them.
   * They last for two seconds or until a durable write, and are then saved or lost. False if the database cannot.
   */
  bufferWrites(): Promise<boolean>;
  close(): Promise<void>;
}

/** We begin transactions ourselves, since TypeORM cannot say how. Told so, it does not begin its own inside them. */
export function markInTransaction(runner: QueryRunner, isActive: boolean): void {
  Object.assign(runner, { isTransactionActive: isActive, transactionDepth: isActive ? 1 : 0 });
}

export function insertInto(table: string, columns: readonly string[], rowCount: number): string {
  const row = `(${columns.map(() => '?').join(', ')})`;
  const names = columns.map((column) => `"${column.replaceAll('"', '')}"`).join(', ');
  return `INSERT INTO ${table} (${names}) VALUES ${Array<string>(rowCount).fill(row).join(', ')}`;
}

const LONGEST_LIST = 500;

/** Runs a query with `IN (marks)` for any number of values, since a statement takes only so many. */
export async function inLists<T>(
  values: readonly string[],
  query: (marks: string, some: string[]) => Promise<T[]>,
): Promise<T[]> {
  const rows: T[] = [];
  for (let from = 0; from < values.length; from += LONGEST_LIST) {
    const some = values.slice(from, from + LONGEST_LIST);
    rows.push(...(await query(some.map(() => '?').join(), some)));
  }
  return rows;
}
