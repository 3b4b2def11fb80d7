import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { EMPTY_HEAD } from '#ledger';
import { PROJECTIONS_SCHEMA } from '#projections';
import { KURRENT_SCHEMA, openKurrentStore } from '#store-kurrentdb';
import { sqliteDriver } from '#store-sql';
import { chain, filled, headOf } from '#testing/chain';
import { withKurrentDouble } from '#testing/kurrent-double';
import { describeWithPostgres } from '#testing/postgres';
import { bodyOf, folder, ROOT } from '#testing/server';
import { eventually } from '#testing/waiting';
import { isClean, pay, Site, tableOn } from '../faults/sites.js';
import { opener } from './opening.js';

const double = withKurrentDouble();
const open = opener();
beforeEach(() => double.log.wipe());

async function lossesOf({ losses }) {
  await losses.check();
  return (await losses.list()).map(({ kind, id, had, keptUpTo }) => [kind, id, had.seq, keptUpTo]);
}

async function played(store, campaign, count, head = campaign.head) {
  const entries = chain(count, head);
  await store.append(campaign.stream, head, entries);
  return headOf(entries);
}

function findsLosses(newDatabase: () => Promise<object>) {
  const opened = async (database?) => open.kurrent(double.url, database ?? (await newDatabase()));

  test('entries that are lost stay on record while play goes past them, until that is accepted', async () => {
    const store = await opened();
    const campaign = await filled(store, 3);
    const putBack = double.log.copy();
    await played(store, campaign, 5);
    putBack();
    await store.reindex(campaign);
    await played(store, campaign, 9, (await store.find(campaign.id)).head);
    expect(await lossesOf(store)).toEqual([['set-back', campaign.id, 8, 3]]);
    await store.losses.accept(campaign.id);
    expect(await lossesOf(store)).toEqual([]);
  });

  test('a warning ends when the right KurrentDB is back, and not for a new campaign of the same id', async () => {
    const store = await opened();
    const campaign = await filled(store, 3);
    const older = double.log.copy();
    await played(store, campaign, 2);
    const newer = double.log.copy();
    double.log.wipe();
    const namesake = await filled(store, 1, { claim: false });
    await store.claim([{ id: campaign.id, stream: namesake.stream }]);
    expect(await lossesOf(store)).toEqual([['missing', campaign.id, 5, 0]]);
    await store.remove(namesake, namesake.head);
    older();
    expect(await lossesOf(store)).toEqual([['set-back', campaign.id, 5, 3]]);
    newer();
    expect(await lossesOf(store)).toEqual([]);
  });

  test('a database from before campaigns were remembered knows them by its read models and its index', async () => {
    const database = await open.database({ ...(await newDatabase()), schemas: [PROJECTIONS_SCHEMA, KURRENT_SCHEMA] });
    const openStore = () => openKurrentStore(double.url, database, { warn: () => {} });
    const earlier = await openStore();
    const kept = await filled(earlier, 2);
    const putBack = double.log.copy();
    await played(earlier, kept, 5);
    const gone = await filled(earlier, 4);
    await earlier.close();
    await database.write(async (manager) => {
      for (const table of ['kurrent_campaigns', 'kurrent_losses']) await manager.query(`DROP TABLE ${table}`);
      await manager.query(`INSERT INTO projections (stream, campaign, version, models, status, seq, hash)
        VALUES ('${gone.stream}', 'a-gone', '', '', 'live', 1, '')`);
    });
    putBack();
    const store = await openStore();
    await store.list();
    await store.sweep();
    expect(await lossesOf(store).finally(() => store.close())).toEqual([
      ['missing', 'a-gone', 4, 0],
      ['set-back', kept.id, 7, 2],
    ]);
  });
}

describe('with SQLite', () => {
  findsLosses(async () => ({ file: open.newFile() }));

  test('deletions, one cut short, an unfinished import and a rival’s writes raise no alarm', async () => {
    const file = open.newFile();
    const [store, rival] = [await open.kurrent(double.url, { file }), await open.kurrent(double.url, { file })];
    const stranger = await open.kurrent(double.url, { file: open.newFile() });
    const campaigns = [];
    for (let n = 0; n < 5; n++) campaigns.push(await filled(n % 2 ? store : rival, 2));
    const [own, rivals, strangers, cutShort, busy] = campaigns;
    expect(await lossesOf(store)).toEqual([]);
    await store.remove(own, own.head);
    await rival.remove(rivals, rivals.head);
    await stranger.remove(strangers, strangers.head);
    double.log.tombstone(`mastro-${cutShort.stream}`);
    await store.read(cutShort.stream, 0, 9);
    await rival.append('unclaimed', EMPTY_HEAD, chain(1));
    await played(stranger, busy, 2, await played(rival, busy, 2));
    expect(await lossesOf(store)).toEqual([]);
    expect(await lossesOf(stranger)).toEqual([['foreign', busy.id, 6, 6]]);
    await stranger.losses.accept(busy.id);
    expect(await lossesOf(stranger)).toEqual([]);
    double.log.wipe();
    expect(await lossesOf(store)).toEqual([['missing', busy.id, 6, 0]]);
  });
});

describeWithPostgres('with PostgreSQL', (cluster) => findsLosses(async () => ({ url: await cluster.newDatabase() })));

test('a server and the command line tell of each loss, and of the way back', async () => {
  const site = new Site({ MASTRO_KURRENTDB_URL: double.url });
  const server = await site.serve();
  const health = async () => bodyOf(await server.call('GET', '/health', { token: null }), 200);
  const table = await tableOn(server);
  const player = await table.member('player', ['ada']);
  await table.do('RenameCampaign', { name: 'The ferry' });
  const putBack = double.log.copy();
  for (let n = 0; n < 5; n++) await pay(table, `lost-${n}`);
  expect((await health()).status).toBe('ok');

  putBack();
  expect(bodyOf(await pay(table, 'after'), 201).seq).toBe(4);
  await eventually(() => expect(server.output.stderr).toContain(`${table.id} went back from entry 8 to entry 3`));
  expect(await table.get('/verify')).toMatchObject(isClean(4));
  expect(await health()).toMatchObject({ status: 'degraded', warnings: [{ code: 'entries-lost' }] });
  const accept = (campaigns, token?) => server.call('POST', '/v1/losses/accept', { body: { campaigns }, token });
  expect([(await accept([table.id], player.token)).status, (await accept(['other'])).status]).toEqual([403, 404]);
  expect(await site.mastro('accept-loss', table.id)).toMatchObject({ status: 0, stderr: '' });
  const { file, scope } = bodyOf(await server.call('POST', '/v1/backups'), 201);
  expect(scope).toBe('complete');

  double.log.wipe();
  await eventually(async () => expect((await health()).warnings).toMatchObject([{ code: 'campaigns-missing' }]));
  expect(JSON.stringify(await health())).not.toMatch(new RegExp(`ferry|\\b${table.id}\\b`));
  expect(server.output.stderr).toContain(`Missing from KurrentDB: ${table.id}, which had 4 entries`);
  const other = await tableOn(server);
  expect(bodyOf(await server.call('POST', '/v1/backups'), 201)).toMatchObject({
    scope: 'incomplete',
    leftOut: [table.id],
  });
  const partial = join(folder(), 'partial.jsonl');
  const { status, stderr } = await site.mastro('backup', partial);
  expect([status, existsSync(partial)]).toEqual([1, true]);
  expect(stderr).toMatch(new RegExp(`${table.id} \\(“The ferry”\\).* mastro restore FILE`));
  expect(readdirSync(join(site.data, 'backups'))).toContain(file);

  expect(await site.mastro('restore', join(site.data, 'backups', file))).toMatchObject({ status: 0, stderr: '' });
  expect(bodyOf(await server.call('GET', '/v1/losses'), 200).items).toEqual([]);
  expect((await player.get()).head.seq).toBe(4);

  const deleted = await new Site(site.env).mastro('delete', other.id, '--confirm', other.id);
  expect(deleted.stdout).toContain(`curl -X POST -d "" http://127.0.0.1:${double.port}/admin/scavenge`);
  expect(deleted.stderr).toContain(`lacks their members and dice key: ${table.id}`);
  bodyOf(await table.call('DELETE', `?confirm=${table.id}`), 204);
  expect(bodyOf(await server.call('GET', '/v1/losses'), 200).items).toEqual([]);
  expect(bodyOf(await server.call('GET', '/v1/backups'), 200).deleted).toMatchObject([{ name: 'The ferry' }]);
}, 120_000);

test('the first release’s database, upgraded beside an empty KurrentDB, names its campaign and fails a backup', async () => {
  const site = new Site({ MASTRO_KURRENTDB_URL: double.url });
  const path = join(site.data, 'mastro.sqlite');
  copyFileSync(join(ROOT, 'test', 'golden', 'files', 'database.sqlite'), path);
  // The tables as that release left them when its entries were in KurrentDB.
  const connection = new (sqliteDriver())(path);
  connection.exec(`CREATE TABLE kurrent_index AS SELECT stream, seq, text ->> 'hash' AS hash,
      2 * seq - 3 AS after_revision, 2 * seq - 1 AS last_revision, retry_key, corrects FROM entries;
    INSERT INTO migrations (timestamp, name) VALUES (1700000000001, 'KurrentIndex1700000000001');
    DELETE FROM entries; DELETE FROM streams`);
  connection.close();
  expect(await site.mastro('backup', join(folder(), 'new.jsonl'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Missing from KurrentDB: night-ferry, which had 29 entries'),
  });
});
