import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  bodyOf,
  type Campaign,
  campaignOn,
  CLEAN_STOP,
  file,
  folder,
  mastro,
  ROOT,
  serve,
  type Server,
  start,
} from '#testing/server';
import { eventually } from '#testing/waiting';
import { Site } from '../faults/sites.js';

const listOf = async (server: Server) => bodyOf(await server.call('GET', '/v1/backups'), 200);
const backUp = async (server: Server) => bodyOf(await server.call('POST', '/v1/backups'), 201);
const bringBack = (server: Server, body: object) => server.call('POST', '/v1/backups/restore', { body });
const headIn = ({ campaigns }, { id }: Campaign) => campaigns.find((each) => each.id === id)?.head;

async function playSession(table: Campaign) {
  await table.do('StartSession');
  await table.do('AddNote', { text: 'A quiet night' });
  const { seq, hash } = await table.do('EndSession');
  return { seq, hash };
}

describe('on two servers that share a data folder', () => {
  const site = new Site();
  let server: Server, other: Server, table: Campaign, bystander: Campaign, player: Campaign;
  beforeAll(async () => {
    server = await site.serve();
    other = await site.serve();
    expect((await server.call('POST', '/v1/backups')).body.code).toBe('nothing-to-back-up');
    [table, bystander] = [await campaignOn(server), await campaignOn(server)];
    player = await table.member('player');
  });

  test('a session’s end is backed up, in a file that restores, and both servers list it', async () => {
    const head = await playSession(table.on(other));
    await eventually(async () => expect(headIn((await listOf(server)).items[0], table)).toEqual(head));
    const { folder: where, failure, items } = await listOf(other);
    expect([where, failure]).toEqual([join(site.data, 'backups'), null]);
    const { status, stdout } = await mastro('restore', join(where, items[0].file), '--data', folder());
    expect([status, stdout.match(/^Restored/gm).length, stdout.includes(head.hash)]).toEqual([0, 2, true]);
  });

  test('only the owner sees or uses them, and only listed files can be named', async () => {
    const { token } = await table.member('gm');
    for (const [method, path] of [
      ['GET', ''],
      ['POST', ''],
      ['POST', '/restore'],
    ])
      expect((await server.call(method, `/v1/backups${path}`, { token })).status).toBe(403);
    expect((await bringBack(server, { file: '../mastro.sqlite', campaign: 'nobody' })).status).toBe(404);
  });

  test('a deleted campaign comes back from a backup with its links, or from its archive', async () => {
    const backup = await backUp(server);
    const [{ head }, untouched] = [await table.get(), await playSession(bystander)];
    const remove = async () => bodyOf(await table.call('DELETE', `?confirm=${table.id}`), 204);
    await remove();
    const [deleted] = (await listOf(other)).deleted;
    expect(deleted).toMatchObject({ id: table.id, name: `Campaign ${table.id}`, head });
    expect(bodyOf(await bringBack(other, { file: deleted.file, campaign: table.id }), 201).head).toEqual(head);
    await remove();
    bodyOf(await bringBack(other, { file: backup.file, campaign: table.id }), 201);
    expect([(await player.get()).head, (await bystander.get()).head]).toEqual([head, untouched]);
  });

  test('a live campaign is replaced only on request, and never by a damaged copy', async () => {
    const [good, bad] = [await backUp(server), await backUp(server)];
    const path = join(site.data, 'backups', bad.file);
    writeFileSync(path, readFileSync(path, 'utf8').replace('quiet night', 'noisy night'));
    const { seq } = await table.do('AddNote', { text: 'Later' });
    expect((await listOf(server)).items).toContainEqual(expect.objectContaining({ file: bad.file, damaged: true }));
    expect((await bringBack(server, { file: good.file, campaign: table.id })).status).toBe(409);
    expect((await bringBack(server, { file: bad.file, campaign: table.id, replace: true })).status).toBe(422);
    expect((await table.get()).head.seq).toBe(seq);

    bodyOf(await bringBack(server, { file: good.file, campaign: table.id, replace: true }), 201);
    expect((await player.on(other).get()).head).toEqual(headIn(good, table));
    expect((await listOf(server)).deleted[0].head.seq).toBe(seq);
    rmSync(path);
  });

  test('while a campaign is damaged the others are saved, and its last good copy outlives the rotation', async () => {
    const mine = join(site.data, 'backups', 'mine.jsonl');
    writeFileSync(mine, '');
    const good = await backUp(server);
    await site.sql(
      `UPDATE entries SET text = replace(text, 'quiet', 'noisy') WHERE stream = (SELECT stream FROM streams WHERE campaign = ?)`,
      [table.id],
    );
    for (let round = 0; round < 4; round++) await Promise.all([backUp(server), backUp(other)]);
    await backUp(server);
    const { items } = await listOf(other);
    expect(items[0]).toMatchObject({ scope: 'incomplete', leftOut: [table.id], campaigns: [{ id: bystander.id }] });
    // Five of the latest and the good one; one more if midnight has just passed.
    expect(items.length).toBeLessThanOrEqual(7);
    expect(existsSync(mine)).toBe(true);
    bodyOf(await bringBack(server, { file: good.file, campaign: table.id, replace: true }), 201);
    expect(await table.get('/verify')).toMatchObject({ ok: true });
  });
});

(process.platform === 'win32' ? test.skip : test)(
  'a stop right after a session still saves it, in the chosen folder; a day later, so does a start after new play',
  async () => {
    const where = join(folder(), 'my backups');
    const site = new Site({ MASTRO_BACKUPS: where });
    const first = await site.serve();
    const table = await campaignOn(first);
    const { hash } = await playSession(table);
    expect(await first.stop()).toMatchObject(CLEAN_STOP);
    expect(readFileSync(join(where, readdirSync(where).sort().at(-1)), 'utf8')).toContain(hash);
    expect(existsSync(join(site.data, 'backups'))).toBe(false);

    for (const name of readdirSync(where)) renameSync(join(where, name), join(where, name.replace(/\d{4}/, '2020')));
    const note = { id: 'note', campaign: { id: table.id }, steps: [{ AddNote: { text: 'Between sessions' } }] };
    expect((await site.mastro('play', file('note.json', JSON.stringify(note)))).status).toBe(0);
    const second = await site.serve();
    const daily = { reason: 'daily', campaigns: [{ head: { seq: 5 } }] };
    await eventually(async () => expect((await listOf(second)).items[0]).toMatchObject(daily));
  },
);

test('a folder that cannot be used stops no play, is shown to the owner, and is tried again', async () => {
  const where = file('backups', 'in the way');
  const server = await serve({ env: { MASTRO_BACKUPS: where } });
  const table = await campaignOn(server);
  await playSession(table);
  await eventually(() => expect(server.output.stderr).toContain('An automatic backup failed'));
  expect((await listOf(server)).failure.detail).toContain(`${where}: a file is in its way`);
  rmSync(where);
  await playSession(table);
  await eventually(async () =>
    expect(await listOf(server)).toMatchObject({ failure: null, items: [{ reason: 'session' }] }),
  );
});

test('they can be turned off', async () => {
  const server = await serve({ env: { MASTRO_BACKUPS: 'off' } });
  await playSession(await campaignOn(server));
  expect(await listOf(server)).toMatchObject({ folder: null, items: [] });
  expect((await server.call('POST', '/v1/backups')).body.code).toBe('backups-off');
  await server.stop();
  expect(readdirSync(server.data).filter((name) => name.includes('backups'))).toEqual([]);
});

test('the first release’s database is backed up before it is migrated, or else is not migrated', async () => {
  const golden = join(ROOT, 'test', 'golden', 'files');
  const { head, playerToken } = JSON.parse(readFileSync(join(golden, 'database.json'), 'utf8'));
  const data = folder();
  copyFileSync(join(golden, 'database.sqlite'), join(data, 'mastro.sqlite'));
  const refused = await start(['campaigns', '--data', data], { env: { MASTRO_BACKUPS: file('a-file', '') } }).done;
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/nothing was changed.*MASTRO_BACKUPS=off/),
  });

  for (let times = 0; times < 2; times++) expect((await mastro('campaigns', '--data', data)).status).toBe(0);
  const names = readdirSync(join(data, 'backups'));
  expect(names).toEqual([expect.stringContaining('-upgrade-')]);
  const backup = readFileSync(join(data, 'backups', names[0]), 'utf8');
  // The earlier version must be able to read it.
  expect(backup).not.toMatch(/"format":(?!1,)/);
  const server = await serve();
  expect(bodyOf(await server.call('POST', '/v1/restore', { body: backup }), 201).items).toMatchObject([{ head }]);
  expect((await server.call('GET', '/v1/me', { token: playerToken })).status).toBe(200);
});
