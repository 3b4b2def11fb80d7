import 'reflect-metadata';
import { type EntityManager, MigrationExecutor } from 'typeorm';
import { NewerFormat } from '#ledger';
import { STORE_SCHEMA } from '../schema.js';
import type { Database, SqlSchema } from './database.js';
import { PostgresDatabase } from './postgres.js';
import { SqliteDatabase } from './sqlite.js';
import { writeStatistics } from './statistics.js';
import { makeViews, staleViews } from './views.js';

export interface DatabaseOptions {
  /** SQLite's file, used when there is no `url`. Its folder is made if it is missing. */
  file?: string;
  /** PostgreSQL's address. */
  url?: string;
  schemas?: readonly SqlSchema[];
  /** Called before an earlier version's tables are migrated. If it throws, they stay as they are. */
  beforeUpgrade?: (database: Database) => Promise<void>;
}

/** Opens the database and brings its tables and views up to date. */
export async function openDatabase({ file, url, schemas = [], beforeUpgrade }: DatabaseOptions): Promise<Database> {
  const all = [STORE_SCHEMA, ...schemas];
  const schema = { entities: all.flatMap((each) => each.entities), migrations: all.flatMap((each) => each.migrations) };
  if (!url && !file) throw new TypeError('A database needs a file or a URL.');
  const database = url ? await PostgresDatabase.open(url, schema) : await SqliteDatabase.open(file!, schema);
  try {
    const state = await database.read(migrationState);
    if (state === 'outdated') await beforeUpgrade?.(database);
    const isReady = state === 'current' && (await database.read((manager) => staleViews(manager, all))).length === 0;
    if (!isReady) await database.write((manager) => migrate(database, manager, all));
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

function executorOf({ dataSource, queryRunner }: EntityManager): MigrationExecutor {
  const executor = new MigrationExecutor(dataSource, queryRunner);
  executor.transaction = 'none';
  return executor;
}

/** `incomplete` lacks tables but is no earlier version's: it is new, or a part such as KurrentDB's has come into use. */
type MigrationState = 'incomplete' | 'outdated' | 'current';

/** A migration that is unknown but early belongs to a part that is not in use, such as KurrentDB's index. */
async function migrationState(manager: EntityManager): Promise<MigrationState> {
  const known = manager.dataSource.migrations.map((each) => each.name ?? each.constructor.name);
  const latest = Math.max(...known.map((name) => Number(name.slice(-13))));
  const done = await executorOf(manager).getExecutedMigrations();
  const newer = done.find(({ timestamp }) => timestamp > latest);
  if (newer) throw new NewerFormat(`The database has had the upgrade ${newer.name}`);
  if (done.length > 0 && done.every(({ timestamp }) => timestamp < latest)) return 'outdated';
  return known.every((name) => done.some((each) => each.name === name)) ? 'current' : 'incomplete';
}

/** Whoever starts second waits here, and then finds nothing left to do. On SQLite the transaction is the lock. */
export async function lockMigrations(database: Database, manager: EntityManager): Promise<void> {
  if (database.dialect === 'postgres') {
    await manager.query('SET LOCAL lock_timeout = 0');
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('libro-mastro migrations'))`);
  }
}

async function migrate(database: Database, manager: EntityManager, schemas: readonly SqlSchema[]): Promise<void> {
  await lockMigrations(database, manager);
  await executorOf(manager).executePendingMigrations();
  await makeViews(manager, schemas);
  if (database.dialect === 'sqlite') await writeStatistics(manager, schemas);
}
