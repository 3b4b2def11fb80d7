import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { GUARD, NORA } from '#testing/cast';
import { bodyOf, Campaign, campaignOn, serve, type Server } from '#testing/server';

let server: Server;
beforeAll(async () => (server = await serve({ env: { MASTRO_WEBHOOKS_ALLOW_PRIVATE: '1' } })));
const table = () => campaignOn(server, { cast: [NORA, GUARD] });

/** Sends the headers now. The body goes when the function that it gives is called. */
async function begin(who: Campaign, method: string, path: string, body: object) {
  const headers = { authorization: `Bearer ${who.token}`, expect: '100-continue' };
  const sending = request(`${server.url}/v1/campaigns/${who.id}${path}`, { method, headers });
  const answered = once(sending, 'response');
  await once(sending, 'continue');
  // A later request is through the guard, so this one is too.
  await who.get();
  return async () => {
    sending.end(JSON.stringify(body));
    const [response] = await answered;
    return { status: response.statusCode, body: (await json(response)) as any };
  };
}

const BODIES = {
  'POST /commands': { type: 'StartSession' },
  'POST /commands/preview': { type: 'StartSession' },
  'POST /members': { name: 'Again', role: 'gm' },
  'PATCH /members/{member}': { role: 'gm' },
  'POST /report-links': {},
  'POST /webhooks': { kind: 'standard', send: 'entries' },
  'PATCH /webhooks/{id}': { send: 'recaps' },
  'POST /import-log': { _id: 'a', timestamp: 1_700_000_000_000, content: 'Hello' },
  'POST /write-up': { date: '2026-03-07', text: 'Rain.' },
  'POST /write-up/preview': { date: '2026-03-07', text: 'Rain.' },
  'POST /play': { steps: ['StartSession'] },
  'POST /play?dryRun=true': { steps: ['StartSession'] },
};

describe('a request whose body is still arriving', () => {
  test('is tried here on every route of a campaign that takes a body', async () => {
    const { paths } = bodyOf(await server.call('GET', '/openapi.json'), 200);
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods)
        .filter(([, { requestBody }]) => requestBody && path.includes('{campaign}'))
        .map(([method]) => `${method.toUpperCase()} ${path.split('{campaign}')[1]}`),
    );
    expect(new Set(Object.keys(BODIES).map((route) => route.split('?')[0]))).toEqual(new Set(routes));
  });

  const recreate = async ({ id }: Campaign) => {
    bodyOf(await server.call('DELETE', `/v1/campaigns/${id}?confirm=${id}`), 204);
    bodyOf(await server.call('POST', '/v1/campaigns', { body: { id, name: 'Later', ruleset: 'dispari' } }), 201);
  };

  test.each([
    ['removed', 401, (t, path) => t.call('DELETE', path)],
    ['given a new token', 401, (t, path) => t.call('POST', `${path}/token`)],
    ['demoted', 403, (t, path) => t.call('PATCH', path, { body: { role: 'player' } })],
    ['left with a later campaign of the same id', 404, recreate],
  ])('changes nothing once its GM is %s', async (_, status, meanwhile) => {
    const t = await table();
    const gm = await t.member('gm');
    const pending = [];
    for (const [route, body] of Object.entries(BODIES)) {
      const [method, path] = route.replace(/\{\w+\}/, gm.memberId).split(' ');
      const sent =
        'steps' in body ? { campaign: { id: t.id }, ...body } : 'kind' in body ? { url: server.url, ...body } : body;
      pending.push([route, await begin(gm, method, path, sent)]);
    }
    await meanwhile(t, `/members/${gm.memberId}`);
    const everything = () => Promise.all(['', '/members', '/report-links', '/webhooks'].map((path) => t.get(path)));
    const before = await everything();
    for (const [route, finish] of pending) expect([route, (await finish()).status]).toEqual([route, status]);
    expect(await everything()).toEqual(before);
  });

  test('is judged by the role and the characters that its sender has by then', async () => {
    const t = await table();
    const [gm, player] = [await t.member('gm'), await t.member('player', ['nora'])];
    const blind = await begin(gm, 'POST', '/commands', { type: 'RollDice', data: { notation: 'd6' }, secret: true });
    const data = { character: 'nora', characteristic: 'men' };
    const roll = await begin(player, 'POST', '/commands', { type: 'RollTest', data });
    await t.call('PATCH', `/members/${gm.memberId}`, { body: { role: 'player' } });
    await t.call('PATCH', `/members/${player.memberId}`, { body: { characters: [] } });
    const { status, body } = await blind();
    expect([status, body.redacted, (await roll()).status]).toEqual([201, true, 403]);
    expect((await t.get(`/entries/${body.seq}`)).actor.role).toBe('player');
  });
});

test('of two GMs who remove each other at once, one stays', async () => {
  const t = await table();
  const [a, b] = [await t.member('gm'), await t.member('gm')];
  await Promise.all([a.call('DELETE', `/members/${b.memberId}`), b.call('DELETE', `/members/${a.memberId}`)]);
  expect((await t.get('/members')).items).toHaveLength(1);
});

test('the route, not the URL, decides what counts as a read', async () => {
  const player = await (await table()).member('player');
  const body = { type: 'AddNote', data: { text: 'Again' } };
  const flood = await Promise.all(
    Array.from({ length: 201 }, () => player.call('POST', '/commands?x=/preview', { body })),
  );
  expect(flood.filter(({ status }) => status === 429)).toHaveLength(1);
  bodyOf(await player.call('POST', '/commands/preview?x=1', { body }), 200);
  const headers = { authorization: `Bearer ${player.token}` };
  expect((await fetch(`${server.url}/v1/me`, { method: 'HEAD', headers })).status).toBe(200);
});

describe('with one Idempotency-Key', () => {
  const headers = { 'idempotency-key': 'once' };

  test('one member is made, whose latest token works', async () => {
    const t = await table();
    const add = (name = 'Anna', by = t) => by.call('POST', '/members', { body: { name, role: 'gm' }, headers });
    const [first, second] = (await Promise.all([add(), add()])).map((answer) => bodyOf(answer, 201));
    await t.call('PATCH', `/members/${first.id}`, { body: { name: 'Annina' } });
    const last = bodyOf(await add(), 201);
    expect([second.id, last.id, last.name]).toEqual([first.id, first.id, 'Annina']);
    expect((await t.get('/members')).items).toHaveLength(1);
    expect((await server.call('GET', '/v1/me', { token: first.token })).status).toBe(401);

    expect(bodyOf(await add('Bruno'), 409).code).toBe('key-reused');
    expect(bodyOf(await add('Anna', new Campaign(server, t.id, last.token)), 201).id).not.toBe(first.id);
    await t.call('DELETE', `/members/${first.id}`);
    expect(bodyOf(await add(), 409).code).toBe('key-reused');
  });

  test('one report link is made, whose latest path works', async () => {
    const t = await table();
    const add = (name = 'Sheet') => t.call('POST', '/report-links', { body: { name }, headers });
    const [first, last] = [bodyOf(await add(), 201), bodyOf(await add(), 201)];
    expect((await t.get('/report-links')).items).toEqual([{ ...first, path: undefined }]);
    const read = async ({ path }) => (await server.call('GET', `${path}/rolls.csv`)).status;
    expect([await read(first), await read(last)]).toEqual([404, 200]);
    expect(bodyOf(await add('Another'), 409).code).toBe('key-reused');
  });
});
