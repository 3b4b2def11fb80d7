import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KURRENT_SCHEMA, openKurrentStore } from '#store-kurrentdb';
import { type DatabaseOptions, openDatabase, SqlLedgerStore } from '#store-sql';

/** Opens databases and stores, and closes them after the last test of the enclosing `describe`. */
export function opener() {
  const closers: (() => unknown)[] = [];
  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });
  const kept = <T extends { close(): unknown }>(opened: T) => {
    closers.push(() => opened.close());
    return opened;
  };
  const database = async (options: DatabaseOptions) => kept(await openDatabase(options));
  return {
    database,
    /** A file that does not exist yet, in a folder that does not either. */
    newFile() {
      const folder = mkdtempSync(join(tmpdir(), 'mastro-store-'));
      closers.push(() => rmSync(folder, { recursive: true, force: true }));
      return join(folder, 'data', 'mastro.db');
    },
    sql: async (options: DatabaseOptions) => kept(new SqlLedgerStore(await database(options))),
    kurrent: async (url: string, options: DatabaseOptions, patienceMs?: number, warn = (_: string) => {}) =>
      kept(
        await openKurrentStore(url, await database({ ...options, schemas: [KURRENT_SCHEMA] }), { patienceMs, warn }),
      ),
  };
}
