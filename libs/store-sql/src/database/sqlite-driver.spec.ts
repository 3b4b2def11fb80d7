import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { loadDriver, SQLITE_PACKAGE, sqliteDriver } from './sqlite-driver.js';

test('the driver that suits this Node opens a database', () => {
  expect(new (sqliteDriver())(':memory:').prepare('SELECT 6 * 7').pluck().get()).toBe(42);
});

test('a driver that npm left out says to install again', () => {
  expect(() => loadDriver({ name: 'left-out', script: 'install' })).toThrow(
    /^SQLite does not load on Node v\d.*install Libro Mastro again.*Node 24.*$/,
  );
});

test('a driver with no binary says which command makes one, and where', () => {
  const installed = dirname(createRequire(import.meta.url).resolve('better-sqlite3/package.json'));
  const bare = mkdtempSync(join(tmpdir(), 'mastro-driver-'));
  try {
    for (const name of ['package.json', 'lib']) cpSync(join(installed, name), join(bare, name), { recursive: true });
    expect(() => loadDriver({ ...SQLITE_PACKAGE, name: bare })).toThrow(
      `Run "npm run ${SQLITE_PACKAGE.script}" in ${bare}`,
    );
  } finally {
    rmSync(bare, { recursive: true });
  }
});
