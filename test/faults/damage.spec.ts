import { bodyOf, type Campaign } from '#testing/server';
import { eventually } from '#testing/waiting';
import { pay, payments, purse, Site, tableOn } from './sites.js';

const PAID = 450;
const OF_CAMPAIGN = 'stream = (SELECT stream FROM streams WHERE campaign = ?)';

const site = new Site();
const NAMES = ['snapshot', 'build', 'projection', 'entry', 'lastEntry', 'untouched'] as const;
const tables = {} as Record<(typeof NAMES)[number], Campaign>;
let soundSnapshots: unknown[];

const snapshotsOf = ({ id }: Campaign) =>
  site.sql(`SELECT seq, build, checksum, state FROM snapshots WHERE ${OF_CAMPAIGN} ORDER BY seq`, [id]);

/** Every campaign gets its own damage while no server runs. */
beforeAll(async () => {
  const first = await site.serve();
  for (const name of NAMES) {
    const table = (tables[name] = await tableOn(first));
    bodyOf(await table.call('POST', '/play', { body: payments(table.id, PAID) }), 200);
  }
  await first.stop();
  soundSnapshots = await snapshotsOf(tables.snapshot);
  const harm = (table: Campaign, sql: string) => site.sql(`${sql} AND ${OF_CAMPAIGN}`, [table.id]);
  await harm(tables.snapshot, `UPDATE snapshots SET state = zeroblob(40) WHERE seq > 200`);
  await harm(tables.build, `UPDATE snapshots SET build = 'an older one' WHERE true`);
  await harm(tables.build, `UPDATE projections SET version = 'an older one' WHERE true`);
  await harm(tables.entry, `UPDATE entries SET text = replace(text, '"money":1', '"money":9') WHERE seq = 150`);
  await harm(tables.lastEntry, `DELETE FROM entries WHERE seq = ${PAID + 2}`);
  const second = await site.serve();
  for (const name of NAMES) tables[name] = tables[name].on(second);
});

test('a damaged snapshot is never served, and is remade', async () => {
  expect([await purse(tables.snapshot), await purse(tables.snapshot, '?at=302')]).toEqual([PAID, 300]);
  expect(soundSnapshots).toHaveLength(4);
  await eventually(async () => expect(await snapshotsOf(tables.snapshot)).toEqual(soundSnapshots));
});

test('the snapshots of an older build are remade', async () => {
  expect(await purse(tables.build, '?at=302')).toBe(300);
  const places = (rows) => rows.map(({ seq, build }) => ({ seq, build }));
  await eventually(async () => expect(places(await snapshotsOf(tables.build))).toEqual(places(soundSnapshots)));
});

test('a projection that stops half way is taken up again, with no row missing or doubled', async () => {
  const table = tables.projection;
  const before = await table.all('/characters/ada/history?field=money');
  await site.sql(`UPDATE projections SET version = 'an older one' WHERE campaign = ?`, [table.id]);
  await site.sql(`CREATE TRIGGER half_way BEFORE INSERT ON snapshots WHEN NEW.seq = 300
    BEGIN SELECT RAISE(ABORT, 'half way'); END`);
  expect((await table.call('GET', '/timeline')).status).toBe(500);
  const [{ seq }] = await site.sql(`SELECT seq FROM projections WHERE campaign = ? AND status = 'live'`, [table.id]);
  expect(seq).toBeGreaterThan(0);
  expect(seq).toBeLessThan(300);

  await site.sql('DROP TRIGGER half_way');
  expect(before).toHaveLength(PAID + 1);
  expect(await table.all('/characters/ada/history?field=money')).toEqual(before);
});

test('a damaged entry is reported by its seq and never served', async () => {
  for (const path of ['/entries/150', '/timeline?after=140', '/characters/ada?at=160', '/export'])
    expect([path, (await tables.entry.call('GET', path)).body]).toMatchObject([
      path,
      { code: 'damaged-entry', detail: expect.stringContaining('Entry 150') },
    ]);
  expect(await tables.entry.get('/verify')).toMatchObject({ ok: false, problems: { 0: { seq: 150 } } });
});

test('a last entry that has gone is missed, and nothing is written in its place', async () => {
  expect((await pay(tables.lastEntry, 'after')).body.detail).toContain(`Entry ${PAID + 2}`);
  expect(await tables.lastEntry.get('/verify')).toMatchObject({ ok: false });
});

test('other campaigns go on, are listed, and are rebuilt', async () => {
  const { untouched } = tables;
  bodyOf(await pay(untouched, 'after'), 201);
  const { items } = bodyOf(await untouched.server.call('GET', '/v1/campaigns'), 200);
  expect(items.map(({ id }) => id)).toContain(untouched.id);
  const { status, stdout, stderr } = await site.mastro('rebuild');
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('Entry 150')]);
  expect(await purse(untouched)).toBe(PAID + 1);
});
