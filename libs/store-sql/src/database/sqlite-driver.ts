import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type Driver from 'better-sqlite3';
import { StoreUnavailable } from '#ledger';

const require = createRequire(import.meta.url);

/**
 * better-sqlite3 13 carries its binaries, so it needs no install script, but it crashes the process below Node-API 10
 * (Node 20 and 22.13). Those run version 12, an optional dependency under an alias. `script` makes a missing binary.
 */
export const SQLITE_PACKAGE =
  Number(process.versions.napi) >= 10
    ? { name: 'better-sqlite3', script: 'build-release' }
    : { name: 'better-sqlite3-12', script: 'install' };

const EASIEST = 'Node 24 needs no compiler on Windows, macOS or a Linux with glibc 2.34 or later.';

let loaded: typeof Driver | undefined;

/** The only way to load better-sqlite3, for tests and scripts too. */
export function sqliteDriver(): typeof Driver {
  return (loaded ??= loadDriver(SQLITE_PACKAGE));
}

export function loadDriver({ name, script }: typeof SQLITE_PACKAGE): typeof Driver {
  let remedy = `Install Python and a C++ compiler, then install Libro Mastro again, with its optional packages.`;
  try {
    const folder = dirname(require.resolve(`${name}/package.json`));
    remedy = `Run "npm run ${script}" in ${folder}, which may need Python and a C++ compiler.`;
    const driver = require(name) as typeof Driver;
    // The binary is not loaded until a database is opened.
    new driver(':memory:').close();
    return driver;
  } catch (cause) {
    const why = (cause as Error).message.replace(/(\.\s|\nRequire stack).*/s, '').replaceAll('\n', ' ');
    throw new StoreUnavailable(`SQLite does not load on Node ${process.version} (${why}). ${remedy} ${EASIEST}`, {
      cause,
    });
  }
}
