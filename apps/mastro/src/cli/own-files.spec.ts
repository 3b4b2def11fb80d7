import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { INSTALL_FOLDER } from '../install.js';
import { ownFileAt } from './own-files.js';

const root = mkdtempSync(join(tmpdir(), 'mastro-own-'));
const AUTOMATIC = 'elsewhere/mastro-2026-03-04T050607.089Z-daily-0a1b.jsonl';

beforeAll(() => {
  const files = ['data/deleted/malone.jsonl', 'data/all.jsonl', 'second/mastro.sqlite', 'copy.db', AUTOMATIC];
  for (const name of files) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), name === 'copy.db' ? 'SQLite format 3\0…' : 'text');
  }
  symlinkSync(join(root, 'data'), join(root, 'link'), 'junction');
});
afterAll(() => rmSync(root, { recursive: true }));

test.each([
  ['data/MASTRO.sqlite-shm', 'the database'],
  ['link/owner-token', 'the owner’s token'],
  ['second/owner-token', 'the owner’s token'],
  ['link/deleted/malone.jsonl', 'the archive of a deleted campaign'],
  [AUTOMATIC, 'an automatic backup'],
  ['data/backups-index.json', 'the list of its backups'],
  ['copy.db', 'a database'],
  [join(INSTALL_FOLDER, 'package.json'), 'a part of the program'],
  ['data/all.jsonl', undefined],
  ['data/backups/mine.jsonl', undefined],
  [join(INSTALL_FOLDER, 'all.jsonl'), undefined],
])('%s is %s', async (path, what) => {
  expect(await ownFileAt(resolve(root, path), join(root, 'data'))).toBe(what);
});
