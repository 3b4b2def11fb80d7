import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailable } from '#ledger';
import { SqlLedgerStore } from '#store-sql';
import { chain, filled, rowsOf } from '#testing/chain';
import { behavesAsADatabase } from './database.js';
import { opener } from './opening.js';
import { keepsSideTables } from './side-tables.js';

const open = opener();

behavesAsADatabase(open, async () => ({ file: open.newFile() }));
keepsSideTables(() => open.database({ file: open.newFile() }));

async function opened() {
  const file = open.newFile();
  const database = await open.database({ file });
  const store = new SqlLedgerStore(database);
  return { file, database, store, ...(await filled(store, 3)) };
}

test('waits for the disk on every append, even after a write that need not', async () => {
  const { database, store, stream, head } = await opened();
  const settings = () => database.query('SELECT * FROM pragma_synchronous, pragma_journal_mode');
  await database.write(async () => {}, { durable: false });
  expect(await settings()).toEqual([{ synchronous: 1, journal_mode: 'wal' }]);
  await store.append(stream, head, chain(1, head));
  expect(await settings()).toEqual([{ synchronous: 2, journal_mode: 'wal' }]);
});

test('asks macOS to flush the drive’s own cache', async () => {
  const { database } = await opened();
  expect(await database.query('PRAGMA fullfsync')).toEqual([{ fullfsync: 1 }]);
});

test('takes no write once its WAL is deleted', async () => {
  const { file, store, stream, head } = await opened();
  if (process.platform === 'win32') return expect(() => rmSync(`${file}-wal`)).toThrow();
  rmSync(`${file}-wal`);
  await expect(store.append(stream, head, chain(1, head))).rejects.toThrow(/deleted, moved or replaced/);
});

test('takes no write once another file has stood in its WAL’s place for a moment', async () => {
  const { file, store, stream, head } = await opened();
  if (process.platform === 'win32') return expect(() => rmSync(`${file}-wal`)).toThrow();
  rmSync(`${file}-wal`);
  writeFileSync(`${file}-wal`, '');
  await sleep(150);
  await expect(store.append(stream, head, chain(1, head))).rejects.toThrow(/deleted, moved or replaced/);
});

test('commits together the appends that wait at the same time', async () => {
  const { database, store } = await opened();
  const campaigns = [await filled(store), await filled(store), await filled(store)];
  const sqlite = database as any;
  const commit = sqlite.writeAtOnce.bind(sqlite);
  let commits = 0;
  sqlite.writeAtOnce = (work) => (commits++, commit(work));
  await Promise.all(campaigns.map(({ stream, head }) => store.append(stream, head, chain(1, head))));
  expect(commits).toBe(1);
});

test('goes on reading while it waits for another writer, and then writes', async () => {
  const { file, store, id, stream, head } = await opened();
  let append: Promise<void> | undefined;
  await (
    await open.database({ file })
  ).write(async () => {
    append = store.append(stream, head, chain(1, head));
    await new Promise(setImmediate);
    expect((await store.find(id))?.head.seq).toBe(3);
  });
  await append;
  expect((await store.find(id))?.head.seq).toBe(4);
});

test.each([
  ['full', 'max_page_count = 1', 'max_page_count = 1000000', /disk .* is full/],
  ['read-only', 'query_only = 1', 'query_only = 0', /Cannot write to .*mastro\.db/],
])('says so while it is %s, and is whole afterwards', async (_, fault, cure, message) => {
  const { database, store, stream, head, entries } = await opened();
  const more = chain([{}, { note: 'x'.repeat(100_000) }], head);
  await database.query(`PRAGMA ${fault}`);
  const refused = store.append(stream, head, more);
  await expect(refused).rejects.toThrow(StoreUnavailable);
  await expect(refused).rejects.toThrow(message);
  expect(await store.read(stream, 0, 9)).toEqual(rowsOf(entries));
  await database.query(`PRAGMA ${cure}`);
  await store.append(stream, head, more);
  expect(await store.read(stream, 0, 9)).toEqual(rowsOf([...entries, ...more]));
});

test('leaves nothing in the file of a campaign that was removed', async () => {
  const { file, database, store } = await opened();
  const { ref } = await filled(store, [{ note: 'The butler did it. '.repeat(1000) }]);
  await store.remove(ref);
  await database.close();
  expect(readFileSync(file).includes('The butler')).toBe(false);
});

test('names a file that is no database, and a folder that is a file', async () => {
  const file = open.newFile();
  mkdirSync(dirname(file));
  writeFileSync(file, 'Appunti della prima sera. '.repeat(100));
  await expect(open.database({ file })).rejects.toThrow(`${file} is damaged, or is not a database.`);
  await expect(open.database({ file: join(file, 'mastro.db') })).rejects.toThrow(/Check that its folder is a folder/);
});

test('finds keys and corrections without reading the whole campaign', async () => {
  const { database, store, stream } = await opened();
  const query = database.query.bind(database);
  const plans: unknown[] = [];
  database.query = async (sql, params) => (plans.push(await query(`EXPLAIN QUERY PLAN ${sql}`, params)), []);
  await store.findByKeys(stream, ['a', 'b']);
  await store.corrections(stream, 0, 1_000_000);
  expect(plans.map((plan) => JSON.stringify(plan))).toEqual([
    expect.stringContaining('entries_by_key'),
    expect.stringContaining('entries_that_correct'),
  ]);
});
