import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sqliteDriver } from '#store-sql';
import { archiveOf, forged } from '#testing/forgery';
import {
  bodyOf,
  Campaign,
  campaignOn,
  file,
  folder,
  mastro,
  OWNER_TOKEN,
  ROOT,
  serve,
  type Server,
  start,
} from '#testing/server';

let home: Server;
let away: Server;

beforeAll(async () => {
  [home, away] = await Promise.all([serve(), serve()]);
});

const parsed = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
const exported = async (campaign: Campaign) => (await campaign.call('GET', '/export')).text;
const savedOf = (id: string) =>
  readdirSync(join(home.data, 'deleted'))
    .filter((name) => name.startsWith(`${id}-`))
    .map((name) => readFileSync(join(home.data, 'deleted', name), 'utf8'));

function diceKeyIn(data: string) {
  const database = new (sqliteDriver())(join(data, 'mastro.sqlite'), { readonly: true });
  const key = database.prepare("SELECT value FROM server_secrets WHERE name = 'dice-key'").pluck().get();
  database.close();
  expect(key).toMatch(/^[0-9a-f]{64}$/);
  return key;
}

async function played() {
  const gm = await campaignOn(home, { ruleset: 'symbaroum' });
  const player = await gm.member('player', [], 'Zoë');
  await player.do('RollDice', { notation: '3d6' });
  await gm.do('AddNote', { text: 'The butler did it' }, undefined, { secret: true });
  const last = await player.do('AddNote', { text: 'Owes 300' }, undefined, { headers: { 'idempotency-key': 'owes' } });
  return { gm, player, receipt: `${last.seq}:${last.hash}` };
}

test('an export is in the caller’s view, and holds no credential', async () => {
  const { gm, player } = await played();
  const gone = await gm.member('viewer');
  await gm.call('DELETE', `/members/${gone.memberId}?erase=true`);
  const [whole, tables] = [await exported(gm), await exported(player)];
  expect(parsed(tables)[0]).toEqual({
    format: 2,
    campaign: gm.id,
    head: (await gm.get()).head,
    members: [
      { id: player.memberId, name: 'Zoë', role: 'player' },
      { id: gone.memberId, name: null, role: 'viewer', removed: true },
    ],
  });
  expect([whole.includes('butler'), tables.includes('butler'), /token/i.test(whole)]).toEqual([true, false, false]);
  expect((await mastro('export', gm.id, '--data', home.data)).stdout).toBe(whole);
  expect((await mastro('export', gm.id, '--table', '--data', home.data)).stdout).toBe(tables);
  expect(bodyOf(await away.call('POST', '/v1/import', { body: tables }), 422).code).toBe('redacted-archive');
});

test('the route and the command line give one verdict', async () => {
  const { gm, player, receipt } = await played();
  const { child, done } = start(['verify', '-', '--json', '--receipt', receipt]);
  child.stdin.end(await exported(gm));
  const offline = await done;
  expect([offline.status, JSON.parse(offline.stdout)]).toEqual([0, await player.get(`/verify?receipt=${receipt}`)]);
  expect(await player.get(`/verify?receipt=3${receipt.slice(1)}`)).toMatchObject({
    ok: false,
    problems: [{ seq: 3, kind: 'receipt' }],
  });
  expect(bodyOf(await player.call('GET', '/verify?receipt=4'), 400).field).toBe('receipt');
});

test('verify loads neither Nest nor a database', async () => {
  const { done } = start(['verify', join(ROOT, 'test/golden/files/symbaroum.jsonl')], { env: { NODE_DEBUG: 'esm' } });
  const { status, stderr } = await done;
  expect([status, stderr.includes('libs/audit'), /@nestjs|typeorm|better-sqlite3/.test(stderr)]).toEqual([
    0,
    true,
    false,
  ]);
});

test('verify says why it cannot read a file, and tells wrong usage apart', async () => {
  const newer = file('newer.jsonl', '{"format":3}\n');
  const runs = await Promise.all([
    mastro('verify', newer),
    mastro('verify', join(folder(), 'none')),
    mastro('verify', newer, '--receipt', '4'),
  ]);
  expect(runs).toMatchObject([
    { status: 1, stdout: '', stderr: expect.stringContaining('newer than this Libro Mastro') },
    { status: 1, stderr: expect.stringContaining('there is no such file') },
    { status: 2, stderr: expect.stringContaining('SEQ:HASH') },
  ]);
});

test('an import takes all of an honest archive, once, and play goes on with a warning', async () => {
  const { gm, player } = await played();
  const archive = await exported(gm);
  const upload = (body) => away.call('POST', '/v1/import', { body, headers: { 'content-type': 'application/json' } });
  const forgery = archiveOf(forged(parsed(archive).slice(1), 2, (body) => (body.events[0].data.total = 19)));
  expect(bodyOf(await upload(forgery), 422).detail).toContain('Entry 2 is not what the rules make');
  expect(bodyOf(await upload(archive.slice(0, -40)), 422).code).toBe('audit-failed');
  expect(bodyOf(await upload(''), 400).detail).toContain('empty');
  const moved = gm.on(away);
  bodyOf(await moved.call('GET', ''), 404);

  const windows = Buffer.from(`\uFEFF${archive.replaceAll('\n', '\r\n')}\r\n`, 'utf16le');
  const answers = await Promise.all([upload(windows), upload(windows)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect([await exported(moved), await moved.get('/timeline')]).toEqual([archive, await gm.get('/timeline')]);
  expect((await moved.get('/members')).items).toMatchObject([{ name: 'Zoë', hasToken: false }]);
  bodyOf(await player.on(away).call('GET', ''), 401);
  await moved.do('RollDice', { notation: 'd6' });
  await moved.do('RollDice', { notation: 'd6' });
  expect(await moved.get('/verify')).toMatchObject({ ok: true, unchecked: 0, warnings: [{ seq: 5, kind: 'resumed' }] });
});

test('a backup keeps members’ access and their retries, and neither key of the server', async () => {
  const { gm, player } = await played();
  const link = bodyOf(await gm.call('POST', '/report-links', { body: { name: 'A sheet' } }), 201).path;
  const backup = (await home.call('GET', '/v1/backup')).text;
  for (const secret of [OWNER_TOKEN, player.token, link.split('/').at(-1), diceKeyIn(home.data)])
    expect(backup).not.toContain(secret);
  const fresh = await serve();
  const lastHeader = backup.lastIndexOf('{"format":2,"campaign"');
  for (const cut of [backup.slice(0, lastHeader), backup.slice(0, -40), backup.replace('Owes 300', 'Owes 900')])
    bodyOf(await fresh.call('POST', '/v1/restore', { body: cut }), 422);
  expect(bodyOf(await fresh.call('GET', '/v1/campaigns'), 200).items).toEqual([]);

  bodyOf(await fresh.call('POST', '/v1/restore', { body: backup }), 201);
  expect((await fresh.call('GET', '/v1/campaigns')).body).toEqual((await home.call('GET', '/v1/campaigns')).body);
  expect((await fresh.call('GET', `${link}/rolls.csv`, { token: null })).text).toContain('Zoë');
  const retried = await player
    .on(fresh)
    .do('AddNote', { text: 'Owes 300' }, undefined, { headers: { 'idempotency-key': 'owes' } });
  expect(retried).toMatchObject({ seq: 4, actor: { name: 'Zoë' } });
  await gm.on(fresh).do('RollDice', { notation: 'd6' });
  expect((await gm.on(fresh).get('/verify')).warnings).toMatchObject([{ kind: 'resumed' }]);
  expect(bodyOf(await fresh.call('POST', '/v1/restore', { body: backup }), 409).detail).toContain(gm.id);
  await fresh.stop();
});

test('only the owner imports, backs up, restores and deletes', async () => {
  const { gm } = await played();
  const { token } = await gm.member('gm');
  for (const route of [
    'POST /v1/import',
    'GET /v1/backup',
    'POST /v1/restore',
    `DELETE /v1/campaigns/${gm.id}?confirm=${gm.id}`,
  ])
    bodyOf(await home.call(...(route.split(' ') as [string, string]), { token }), 403);
  for (const query of ['', '?confirm=yes']) bodyOf(await gm.call('DELETE', query), 400);
  await gm.get();
});

test.each([
  ['over HTTP', async (gm: Campaign) => (await gm.call('DELETE', `?confirm=${gm.id}`)).status === 204],
  [
    'by another process',
    async (gm: Campaign) => (await mastro('delete', gm.id, '--confirm', gm.id, '--data', home.data)).status === 0,
  ],
])('a campaign deleted %s in mid-play is saved with every entry that was answered', async (_how, deletes) => {
  const { gm, player } = await played();
  const feed = await player.feed();
  let [answered, isPlaying] = [4, true];
  const playing = (async () => {
    for (let sent = 0; isPlaying && sent < 2000; sent++) {
      const { status, body } = await gm.send('AddNote', { text: 'More' });
      if (status !== 201) return expect(status).toBe(404);
      answered = body.seq;
    }
  })();
  // Another process may be outrun by the play, and then deletes nothing.
  const isDeleted = await deletes(gm);
  isPlaying = false;
  await playing;
  expect(isDeleted || (await deletes(gm))).toBe(true);

  const saved = savedOf(gm.id);
  expect(saved.map((text) => parsed(text)[0].head.seq)).toEqual([answered]);
  while (await feed.next());
  bodyOf(await player.call('GET', ''), 401);
  bodyOf(await home.call('POST', '/v1/import', { body: saved[0] }), 201);
  expect(await gm.get('/verify')).toMatchObject({ ok: true, entries: answered });
});

test('a campaign whose archive cannot be saved is not deleted', async () => {
  writeFileSync(join(away.data, 'deleted'), 'A file in the folder’s way');
  const gm = await campaignOn(away, { ruleset: 'symbaroum' });
  expect(bodyOf(await gm.call('DELETE', `?confirm=${gm.id}`), 503).detail).toContain('nothing was deleted');
  await gm.do('AddNote', { text: 'Still here' });
});

test('a damaged stored entry is reported, never exported as sound, and can be replaced from an archive', async () => {
  const { gm, player } = await played();
  const archive = await exported(gm);
  const database = new (sqliteDriver())(join(home.data, 'mastro.sqlite'));
  database
    .prepare(
      "UPDATE entries SET text = replace(text, 'butler', 'cook') WHERE stream = (SELECT stream FROM streams WHERE campaign = ?)",
    )
    .run(gm.id);
  database.close();
  expect(await player.get('/verify')).toMatchObject({ ok: false, problems: [{ seq: 3, kind: 'altered' }] });
  expect(bodyOf(await gm.call('GET', '/export'), 500).detail).toContain('Entry 3 is damaged');
  expect(await mastro('backup', join(folder(), 'all.jsonl'), '--data', home.data)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Entry 3 of ${gm.id}`),
  });

  bodyOf(await gm.call('DELETE', `?confirm=${gm.id}`), 204);
  expect(savedOf(gm.id)[0]).toContain('The cook did it');
  bodyOf(await home.call('POST', '/v1/import', { body: archive }), 201);
  expect((await gm.get('/verify')).ok).toBe(true);
});
