import type { EntityManager, QueryRunner } from 'typeorm';

/** The tables that one library brings. */
export interface SqlSchema {
  entities: NewableFunction[];
  migrations: NewableFunction[];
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
