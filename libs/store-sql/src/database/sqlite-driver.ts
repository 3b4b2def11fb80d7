import { createRequire } from 'node:module';
import type Driver from 'better-sqlite3';

/**
 * better-sqlite3 13 carries its binaries, so it needs no install script, but it crashes the process below Node-API 10
 * (Node 20 and 22.13). Those run version 12, an optional dependency under an alias.
 */
export const SQLITE_PACKAGE = Number(process.versions.napi) >= 10 ? 'better-sqlite3' : 'better-sqlite3-12';

/** The only way to load better-sqlite3, for tests and scripts too. */
export function sqliteDriver(): typeof Driver {
  return createRequire(import.meta.url)(SQLITE_PACKAGE) as typeof Driver;
}
