import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, file, folder, ROOT, start } from '#testing/server';
import { Site } from './sites.js';

const PAGE_BYTES = 4096;
const NOTES = 60;
const DIE_IN = new URL('../support/die-in.mjs', import.meta.url).href;
const original = new Site();
let backup: string;

const read = (path: string) => readFileSync(path, 'utf8');
const databaseOf = ({ data }: Site) => join(data, 'mastro.sqlite');
const headsIn = async (site: Site) =>
  Object.fromEntries((await site.sql('SELECT * FROM streams')).map((row) => [row.campaign, row.head_seq]));

function copy() {
  const site = new Site();
  cpSync(original.data, site.data, { recursive: true });
  return site;
}

/** Changes the file where it holds the entry with the note of day 30, which is entry 32 of malone. */
function damage(site: Site, harm: (bytes: Buffer, at: number) => void) {
  const bytes = readFileSync(databaseOf(site));
  harm(bytes, bytes.indexOf('{"data":{"text":"Day 30 of malone"}'));
  writeFileSync(databaseOf(site), bytes);
}

const zeroPageAt = (bytes: Buffer, at: number) =>
  bytes.fill(0, at - (at % PAGE_BYTES), at - (at % PAGE_BYTES) + PAGE_BYTES);

/** Runs the commands under a heading of docs/data.md as they are written. */
async function followDocs(heading: string, folders: Record<string, string>, files = folder()) {
  const [, steps] = new RegExp(`## ${heading}\n[^]*?\`\`\`sh\n([^]*?)\n\`\`\``).exec(read(join(ROOT, 'docs/data.md')))!;
  const placed = (word: string) => folders[word] ?? (word.endsWith('.jsonl') ? join(files, word) : word);
  const runs = [];
  for (const step of steps.split('\n')) runs.push(await start(step.split(' ').slice(1).map(placed)).done);
  return runs;
}

beforeAll(async () => {
  const server = await original.serve();
  for (const id of ['malone', 'other']) {
    const steps = Array.from({ length: NOTES }, (_, day) => ({ AddNote: { text: `Day ${day} of ${id}` } }));
    bodyOf(await server.call('POST', '/v1/campaigns', { body: { id, name: id, ruleset: 'symbaroum' } }), 201);
    const path = `/v1/campaigns/${id}`;
    bodyOf(await server.call('POST', `${path}/play`, { body: { campaign: { id }, steps } }), 200);
    bodyOf(await server.call('POST', `${path}/members`, { body: { name: 'Anna', role: 'player' } }), 201);
    bodyOf(await server.call('POST', `${path}/report-links`, { body: { name: 'A sheet' } }), 201);
  }
  backup = (await server.call('GET', '/v1/backup')).text;
  await server.stop();
});

test('after one changed byte the sound campaign is saved, the earlier backup is kept, and the docs’ steps work', async () => {
  const [site, files] = [copy(), folder()];
  damage(site, (bytes, at) => bytes.write('P', at + 17));
  const all = join(files, 'all.jsonl');
  writeFileSync(all, backup);
  expect(await site.mastro('backup', all)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Entry 32 of malone'),
  });
  expect([read(all).includes('Day 59 of other'), read(all).includes('malone')]).toEqual([true, false]);
  expect(readdirSync(files).flatMap((name) => (name.includes('-before-') ? read(join(files, name)) : []))).toEqual([
    backup,
  ]);

  const runs = await followDocs('A damaged campaign', { DATA: site.data });
  expect(runs).toMatchObject([
    { status: 0, stdout: expect.stringContaining('30 entries, 32 to 61') },
    { status: 0 },
    { status: 0 },
  ]);
  expect(await headsIn(site)).toEqual({ malone: 31, other: 61 });
});

test('after a zeroed page of entries the docs’ steps work, and so does deleting', async () => {
  const [site, fresh] = [copy(), new Site()];
  damage(site, zeroPageAt);
  const runs = await followDocs('A damaged database', { DATA: site.data, NEW: fresh.data });
  expect(runs.map(({ status }) => status)).toEqual([1, 0, 0, 0]);
  const { malone, other } = await headsIn(fresh);
  expect([malone > 24 && malone < 32, other]).toEqual([true, 61]);

  const { status, stdout } = await site.mastro('delete', 'malone', '--confirm', 'malone');
  expect([status, await headsIn(site)]).toEqual([0, { other: 61 }]);
  expect(read(stdout.trim().split('\n').at(-1)!)).toContain('Day 59 of malone');
});

test('a zeroed page of the entries’ index loses nothing', async () => {
  const site = copy();
  const [{ rootpage }] = await site.sql("SELECT rootpage FROM sqlite_schema WHERE name = 'sqlite_autoindex_entries_1'");
  damage(site, (bytes) => zeroPageAt(bytes, (rootpage - 1) * PAGE_BYTES));
  const { status, stdout } = await site.mastro('backup', '-');
  expect([status, stdout.split('\n').slice(1)]).toEqual([0, backup.split('\n').slice(1)]);
});

test('one campaign is restored beside those that live, even from a backup that is damaged elsewhere', async () => {
  const server = await copy().serve();
  const restore = (query: string, body = backup) => server.call('POST', `/v1/restore${query}`, { body });
  bodyOf(await server.call('DELETE', '/v1/campaigns/other?confirm=other'), 204);
  const { detail } = bodyOf(await restore(''), 409);
  expect([detail.includes('--campaign other'), /delete/i.test(detail)]).toEqual([true, false]);
  expect(bodyOf(await restore('?campaign=nope'), 422).detail).toContain('malone and other');
  bodyOf(await restore('?campaign=malone'), 409);
  const torn = backup.replace('Day 30 of', 'Day\n30 of');
  expect(bodyOf(await restore('?campaign=other', torn), 201).items).toMatchObject([{ id: 'other', head: { seq: 61 } }]);
  await server.stop();
});

test('a header of over 1 MiB is read back, in a backup and in an archive', async () => {
  const [site, fresh] = [copy(), new Site()];
  const characters = JSON.stringify(Array.from({ length: 100 }, (_, index) => `c${index}`.padEnd(64, 'x')));
  await site.sql(
    `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 160)
     INSERT INTO members (stream, id, name, role, characters, removed)
     SELECT stream, 'm' || i, 'Member', 'player', ?, 0 FROM n, streams`,
    [characters],
  );
  const [all, archive] = (await Promise.all([site.mastro('backup', '-'), site.mastro('export', 'other')])).map(
    ({ stdout }) => stdout,
  );
  expect(archive.indexOf('\n')).toBeGreaterThan(2 ** 20);
  expect((await fresh.mastro('restore', file('all.jsonl', all), '--campaign', 'malone')).status).toBe(0);
  expect((await fresh.mastro('import', file('other.jsonl', archive))).status).toBe(0);
  expect(await fresh.sql('SELECT count(*) AS members FROM members')).toEqual([{ members: 322 }]);
});

test('no export is written onto the product’s own files', async () => {
  const site = copy();
  const [database, link] = [databaseOf(site), join(folder(), 'link.jsonl')];
  const before = readFileSync(database);
  symlinkSync(database, link);
  const runs = await Promise.all([
    site.mastro('backup', database),
    site.mastro('export', 'malone', '-o', link),
    site.mastro('salvage', 'malone', '-o', `${database}-wal`),
  ]);
  for (const run of runs)
    expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining('keeps the database') });
  expect([readFileSync(database).equals(before), existsSync(`${database}-wal`)]).toEqual([true, false]);
});

test('the members and links of a deletion that was killed at its very end are swept', async () => {
  const site = copy();
  const access = async () =>
    (await site.sql('SELECT stream FROM members UNION ALL SELECT stream FROM link_tokens')).length;
  const args = ['delete', 'malone', '--confirm', 'malone', '--data', site.data];
  await start(args, { env: { DIE_IN: 'remove:1:after' }, nodeArgs: ['--import', DIE_IN] }).done;
  expect([await headsIn(site), await access()]).toEqual([{ other: 61 }, 4]);
  await site.mastro('rebuild');
  expect(await access()).toBe(2);
});
