import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { GUARD, hurt, NORA } from '#testing/cast';
import { bodyOf, Campaign, campaignOn, serve, type Server } from '#testing/server';

let server: Server;
beforeAll(async () => (server = await serve({ env: { MASTRO_LOG_LEVEL: 'debug' } })));
const table = () => campaignOn(server, { cast: [NORA, GUARD] });
const think = (character) => ['RollTest', { character, characteristic: 'men' }] as const;

test('a member is added, listed, changed, given a new token and removed', async () => {
  const t = await table();
  const anna = await t.member('viewer', [], 'Anna');
  const path = `/members/${anna.memberId}`;
  expect((await anna.send(...think('nora'))).status).toBe(403);
  bodyOf(await t.call('PATCH', path, { body: { role: 'player', characters: ['nora'] } }), 200);
  const entry = await anna.do(...think('nora'));
  expect((await t.get('/members')).items).toEqual([
    { id: anna.memberId, name: 'Anna', role: 'player', characters: ['nora'], hasToken: true },
  ]);

  const renewed = new Campaign(server, t.id, bodyOf(await t.call('POST', `${path}/token`), 201).token);
  expect([(await anna.call('GET', '')).status, (await renewed.call('GET', '')).status]).toEqual([401, 200]);
  bodyOf(await t.call('DELETE', path), 204);
  expect([(await renewed.call('GET', '')).status, (await t.call('POST', `${path}/token`)).status]).toEqual([401, 404]);
  expect((await t.get(`/entries/${entry.seq}`)).actor).toMatchObject({ name: 'Anna', role: 'player' });
  bodyOf(await t.call('DELETE', `${path}?erase=true`), 204);
  expect(await t.get(`/entries/${entry.seq}`)).toMatchObject({ hash: entry.hash, actor: { name: 'A former member' } });
});

test('a player plays player characters only, and one that they create becomes theirs', async () => {
  const t = await table();
  for (const id of ['guard', 'nobody'])
    bodyOf(await t.call('POST', '/members', { body: { name: 'Anna', role: 'player', characters: [id] } }), 422);
  const player = await t.member('player');
  await player.do('CreateCharacter', { ...NORA, id: undefined, name: 'Lia' });
  await player.do(...think('lia'));
  expect(bodyOf(await server.call('GET', '/v1/me', { token: player.token }), 200)).toMatchObject({
    campaign: t.id,
    owner: false,
    characters: ['lia'],
  });
});

test('neither an undone creation nor a retried one leaves a player with someone else’s character', async () => {
  const t = await table();
  const [first, second] = [await t.member('player'), await t.member('player')];
  const body = { type: 'CreateCharacter', data: { ...NORA, id: 'lia' } };
  const create = async (player) =>
    bodyOf(await player.call('POST', '/commands', { body, headers: { 'idempotency-key': 'lia' } }), 201);
  const holdings = async () =>
    Promise.all(
      [first, second].map(async ({ token }) => bodyOf(await server.call('GET', '/v1/me', { token }), 200).characters),
    );
  await first.do('VoidEntries', { entries: [(await create(first)).seq], reason: 'Not mine' });
  await create(second);
  expect(await holdings()).toEqual([[], ['lia']]);
  await create(first);
  expect(await holdings()).toEqual([[], ['lia']]);
});

test('for a member, other campaigns do not exist, and the owner’s work is not a GM’s', async () => {
  const [t, other] = [await table(), await table()];
  const { token } = await t.member('gm');
  expect(bodyOf(await server.call('GET', '/v1/campaigns', { token }), 200).items).toMatchObject([{ id: t.id }]);
  expect((await new Campaign(server, other.id, token).call('GET', '/members')).status).toBe(404);
  expect(
    (await server.call('POST', '/v1/campaigns', { token, body: { name: 'Mine', ruleset: 'dispari' } })).status,
  ).toBe(403);
});

test('a player who rolls in secret gets only the link back, on a retry too', async () => {
  const player = await (await table()).member('player', ['nora']);
  const roll = () => player.do(...think('nora'), undefined, { secret: true, headers: { 'idempotency-key': 'blind' } });
  const first = await roll();
  expect(Object.keys(first).sort()).toEqual([
    'bodyHash',
    'format',
    'hash',
    'nextSeedHash',
    'prevHash',
    'redacted',
    'seq',
  ]);
  expect(await roll()).toEqual(first);
});

test('a secret blow shows on the sheet and in its history, and its entry once revealed', async () => {
  const t = await table();
  const viewer = await t.member('viewer');
  const blow = await t.do(...hurt(3), undefined, { secret: true });
  expect((await viewer.all('/characters/nora/history?field=wounds')).at(-1)).toEqual({
    seq: blow.seq,
    field: 'wounds',
    from: 0,
    to: 3,
  });
  expect(await viewer.all('/timeline?character=nora&after=2')).toEqual([]);
  await t.do('RevealEntry', { upTo: blow.seq });
  expect((await viewer.all('/timeline')).filter(({ redacted }) => redacted)).toEqual([]);
  expect((await viewer.call('GET', '/characters/guard/history')).status).toBe(404);
});

test('a flood from a member is told to wait, and nobody else is', async () => {
  const t = await table();
  const [player, other] = [await t.member('player'), await t.member('player')];
  const flood = (who) => Promise.all(Array.from({ length: 420 }, () => who.send('Nonsense')));
  const refused = (await flood(player)).find(({ status }) => status === 429);
  expect([refused.body.detail, Number(refused.headers.get('retry-after')) > 0]).toEqual([
    expect.stringMatching(/200 commands/),
    true,
  ]);
  await other.do('AddNote', { text: 'Still here' });
  expect((await flood(t)).filter(({ status }) => status !== 400)).toEqual([]);
});

test('a token is neither stored nor logged', async () => {
  const player = await (await table()).member('player');
  await player.get('/timeline?q=a-private-word');
  expect((await server.call('POST', '/v1/backups')).status).toBe(201);
  const kept = readdirSync(server.data, { recursive: true, withFileTypes: true })
    .filter((each) => each.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
    .join();
  expect(kept).toContain('A player');
  expect(server.output.stderr).toContain('"route":"/v1/campaigns/:campaign/members"');
  for (const text of [kept, server.output.stderr, server.output.stdout])
    for (const secret of [player.token, 'the-owner-token', 'a-private-word']) expect(text.includes(secret)).toBe(false);
});

test.each(['/v1/campaigns', '/links/wrong/damage.csv'])('wrong tokens at %s are kept waiting', async (path) => {
  const own = await serve();
  const guess = () => own.call('GET', path, { token: 'wrong' });
  await Promise.all(Array.from({ length: 15 }, guess));
  // The sixteenth waits over a second, so a request that was sent after it is answered first.
  const wrong = guess().then(() => 'wrong');
  const right = own.call('GET', '/v1/campaigns').then(() => own.call('GET', '/v1/campaigns'));
  expect(await Promise.race([wrong, right.then(({ status }) => status)])).toBe(200);
});
