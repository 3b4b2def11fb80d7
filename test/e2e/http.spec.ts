import { GUARD, hurt, NORA } from '#testing/cast';
import { bodyOf, campaignOn, CLEAN_STOP, mastro, serve, type Server } from '#testing/server';

let server: Server;
beforeAll(async () => (server = await serve()));
const table = (more = {}) => campaignOn(server, { cast: [NORA, GUARD], ...more });
const seqs = (entries) => entries.map(({ seq }) => seq);

describe('campaigns', () => {
  const create = (body) =>
    server.call('POST', '/v1/campaigns', { body: { name: 'Città di Notte', ruleset: 'dispari', ...body } });

  test('take their id from their name, once, and store every setting', async () => {
    expect(bodyOf(await create({ settings: { magic: false } }), 201)).toMatchObject({
      id: 'citta-di-notte',
      head: { seq: 1 },
    });
    expect((await create({})).status).toBe(409);
    const first = bodyOf(await server.call('GET', '/v1/campaigns/citta-di-notte/entries/1'), 200);
    expect(first.events[0].data.settings).toMatchObject({ magic: false, loot: true, houseRules: '' });
  });

  test.each([
    [{ ruleset: 'disparo' }, /did you mean dispari/],
    [{ timeZone: 'Rome' }, /timeZone/],
    [{ settings: { magick: true } }, /settings.magick; did you mean magic/],
    [{ id: 'No Spaces' }, /^id must be/],
  ])('with %j are refused by name', async (body, detail) => {
    expect(bodyOf(await create(body), 400).detail).toMatch(detail);
  });

  test('read a time without an offset in their own zone', async () => {
    const t = await table({ timeZone: 'Europe/Rome' });
    expect((await t.do('AddNote', { text: 'Then' }, undefined, { playedAt: '2026-07-04T21:00' })).playedAt).toBe(
      '2026-07-04T19:00:00.000Z',
    );
  });
});

test('a sheet is read as of any entry, and each figure has a paged history', async () => {
  const t = await table();
  const blows = await Promise.all(Array.from({ length: 130 }, () => t.do(...hurt(1, 'nora', 'stun'))));
  expect(seqs(blows).sort((a, b) => a - b)).toEqual(Array.from({ length: 130 }, (_, i) => i + 4));
  for (const at of [3, 4, 101, 133]) expect((await t.get(`/characters/nora?at=${at}`)).stun).toBe(at - 3);
  expect((await t.all('/characters/nora/history?field=stun&limit=50')).map(({ to }) => to)).toEqual(
    Array.from({ length: 131 }, (_, i) => i),
  );
  for (const path of ['/characters/nora?at=1', '/entries/0', '/entries/x'])
    expect((await t.call('GET', path)).status).toBe(404);
  expect(bodyOf(await t.call('GET', '/characters?at=134'), 422).detail).toMatch(/from 1 to 133/);
});

test('the timeline is filtered, ordered and paged', async () => {
  const t = await table();
  await t.do('StartSession', { title: 'The quay' });
  const note = await t.do('AddNote', { text: 'Niccolò owes 100% to Ka’thra', characters: ['nora'] });
  const blow = await t.do(...hurt(2, 'guard'));
  const end = await t.do('EndSession');
  await t.do(...hurt(1));
  const found = async (query) => seqs(await t.all(`/timeline?${query}`));
  expect(await found('limit=2&order=desc&after=1&before=8')).toEqual([7, 6, 5, 4, 3, 2]);
  expect(await found('session=1&event=DamageTaken')).toEqual([blow.seq]);
  expect(await found('character=guard&q=&limit=')).toEqual([3, blow.seq]);
  for (const q of ['NICCOLO', "ka'thra", '100%']) expect(await found(`q=${encodeURIComponent(q)}`)).toEqual([note.seq]);
  expect((await t.get('/sessions')).items).toMatchObject([
    { number: 1, title: 'The quay', firstSeq: 4, lastSeq: end.seq },
  ]);
  for (const query of ['limit=1001', 'after=x', 'sesion=1', 'q=a&q=b'])
    expect((await t.call('GET', `/timeline?${query}`)).status).toBe(400);
});

test('an entry reads the same when it is answered and later, in the language asked for', async () => {
  const t = await table();
  const headers = { 'accept-language': 'de, it-IT;q=0.9, en;q=0.5' };
  const answered = await t.do(
    'MeleeAttack',
    { attacker: { character: 'nora' }, defender: { character: 'guard' }, weapon: 'knife' },
    undefined,
    { headers },
  );
  expect(bodyOf(await t.call('GET', `/entries/${answered.seq}`, { headers }), 200)).toEqual(answered);
  expect((await t.get(`/entries/${answered.seq}`)).summary).not.toBe(answered.summary);
});

test('a retry gets the first answer, and If-Match holds a command to the head', async () => {
  const t = await table();
  const roll = (headers, notation = 'd100') => t.send('RollDice', { notation }, undefined, { headers });
  const key = { 'idempotency-key': 'one', 'if-match': '"3"' };
  const answers = await Promise.all([roll(key), roll(key), roll(key)]);
  for (const answer of answers) expect(bodyOf(answer, 201)).toEqual(answers[0].body);
  expect((await roll(key, 'd6')).status).toBe(409);
  expect((await roll({ 'if-match': '"3"' })).status).toBe(412);
  expect((await roll({ 'if-match': 'soon' })).status).toBe(400);
  expect((await roll({ 'if-match': '"4"' })).status).toBe(201);
  expect((await roll({ 'if-match': '"3", "4"' })).status).toBe(412);
  expect((await roll({ 'if-match': '"4", "other", W/"5"' })).status).toBe(201);
  expect((await roll({ 'if-match': '*' })).status).toBe(201);
});

test.each([
  ['broken JSON', '{"type":', 400, /not valid JSON/],
  ['a list', '[]', 400, /must be an object/],
  ['bytes that are not UTF-8', Buffer.from([0x22, 0xe0, 0x22]), 400, /not UTF-8/],
  ['an unknown command', { type: 'AddNotes' }, 400, /did you mean AddNote/],
  ['an unknown field', { type: 'EndSession', secrt: true }, 400, /did you mean secret/],
  ['deep nesting', `{"type":"AmendEntry","data":${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}}`, 400, /16 deep/],
  ['too many dice', { type: 'RollDice', data: { notation: '1001d6' } }, 400, /1000/],
  ['a huge number', { type: 'AdvanceTime', data: { days: 1e7 } }, 400, /data.days/],
  ['a huge body', { type: 'AddNote', data: { text: 'x'.repeat(3e6) } }, 413, /256 KiB/],
  [
    'a near miss',
    { type: 'RetireCharacter', data: { character: 'norra' } },
    422,
    /no character norra; did you mean nora\?/,
  ],
])('%s is a problem that leaves nothing', async (_what, body, status, detail) => {
  const t = await table();
  const answer = await t.call('POST', '/commands', { body });
  expect(bodyOf(answer, status)).toMatchObject({
    status,
    code: expect.any(String),
    detail: expect.stringMatching(detail),
  });
  expect(answer.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect((await t.get()).head.seq).toBe(3);
});

test.each([
  ['/v1/nothing', 404],
  ['/v1/campaigns/%00', 404],
  ['/v1/campaigns/%zz', 400],
])('%s is a problem too', async (path, status) => {
  expect(bodyOf(await server.call('GET', path), status).code).toBeTruthy();
});

test('metrics count commands and name no campaign', async () => {
  const t = await table();
  await t.send('EndSession');
  const { text } = await server.call('GET', '/metrics', { token: null });
  for (const outcome of ['accepted', 'refused'])
    expect(text).toMatch(new RegExp(`mastro_commands_total\\{outcome="${outcome}"\\} [1-9]`));
  expect(text).toMatch(
    /mastro_command_duration_seconds_count [1-9][^]*mastro_projection_lag_entries \d[^]*mastro_open_feeds 0/,
  );
  expect(text).not.toMatch(/nora|c\d/i);
});

test('a busy port is named as such', async () => {
  expect(await mastro('serve', '--port', String(server.port), '--data', server.data)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Port \d+ is already in use/),
  });
});

test('the owner’s token is made once and kept, and the server stops cleanly with a feed open', async () => {
  const env = { MASTRO_OWNER_TOKEN: undefined };
  const first = await serve({ env });
  const token = /#token=(\S+)/.exec(first.output.stdout)[1];
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  bodyOf(await first.call('POST', '/v1/campaigns', { token, body: { name: 'Kept', ruleset: 'dispari' } }), 201);
  const feed = await fetch(`${first.url}/v1/campaigns/kept/feed`, { headers: { authorization: `Bearer ${token}` } });
  expect(await first.stop()).toMatchObject(CLEAN_STOP);
  if (CLEAN_STOP.status === 0) expect(await feed.text()).toMatch(/^retry/);
  const second = await serve({ env, data: first.data });
  expect(bodyOf(await second.call('GET', '/v1/campaigns', { token }), 200).items).toMatchObject([{ id: 'kept' }]);
});

// Only Linux answers on all of the loopback range, which stands in here for another address of the machine.
(process.platform === 'linux' ? test : test.skip)('only --lan opens the server beyond 127.0.0.1', async () => {
  const reaches = ({ port }) =>
    fetch(`http://127.0.0.2:${port}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  const open = await serve({ args: ['--lan'] });
  expect([await reaches(server), await reaches(open)]).toEqual([false, true]);
  expect(bodyOf(await server.call('GET', '/v1/me'), 200).lanUrls).toEqual([]);
  for (const url of bodyOf(await open.call('GET', '/v1/me'), 200).lanUrls) expect(open.output.stdout).toContain(url);
  await open.stop();
});
