import { readdirSync } from 'node:fs';
import { NORA } from '#testing/cast';
import { die, EVENING, foundryRoll, MINUTE, nedb, said, WEEK, writeFiles } from '#testing/logs';
import { bodyOf, Campaign, campaignOn, file, folder, mastro, serve, type Server, start } from '#testing/server';

const DIE_IN = new URL('../support/die-in.mjs', import.meta.url).href;
const NEXT_WEEK = WEEK / MINUTE;
const CHAT = [
  said('a', 0, '17', {
    flavor: 'Stealth <b data-visibility="gm">against 15</b>',
    rolls: [foundryRoll('2d20kh + 3', 17, die(20, 14, -5))],
  }),
  said('b', 5, 'The butler did it', {
    whisper: ['gm'],
    speaker: { alias: 'Butler' },
    rolls: [foundryRoll('1d6', 2, die(6, 2))],
  }),
  said('c', NEXT_WEEK, `\0${'long '.repeat(5000)}`),
];

let server: Server;
beforeAll(async () => (server = await serve()));

const messagesIn = async (campaign: Campaign) => (await campaign.get('/timeline?event=MessageImported')).items;

async function upload(campaign: Campaign, chat: object[], matches: object[] = [], query = '') {
  const body = new FormData();
  body.set('matches', JSON.stringify(matches));
  body.set('file', new Blob([nedb(...chat)]), 'world/data/messages.db');
  const headers = { authorization: `Bearer ${campaign.token}`, accept: 'application/x-ndjson' };
  const response = await fetch(`${server.url}/v1/campaigns/${campaign.id}/import-log${query}`, {
    method: 'POST',
    body,
    headers,
  });
  return JSON.parse((await response.text()).trim().split('\n').at(-1));
}

test('the command founds a campaign with sessions, secrets and dice by speaker, which passes the audit', async () => {
  const world = writeFiles(folder(), { 'world.json': '{"title":"The Curse"}', 'data/messages.db': nedb(...CHAT) });
  const { stdout } = await mastro('import-log', world, '--json', '--data', server.data);
  expect(JSON.parse(stdout)).toMatchObject({ campaign: 'the-curse', added: 3, secret: 1, gmParts: 1, cut: 1 });
  expect(readdirSync(server.data).filter((name) => name.startsWith('importing'))).toEqual([]);
  const gm = new Campaign(server, 'the-curse');
  expect(await messagesIn(gm)).toMatchObject([
    {
      session: 1,
      playedAt: new Date(EVENING).toISOString(),
      summary: 'Ada: Stealth · 2d20kh + 3 = 17',
      rolls: [{ dropped: [1] }],
    },
    { session: 1, secret: true },
    { session: 2, summary: expect.stringContaining('(cut to fit)') },
  ]);
  expect((await gm.get('/reports/rolls')).items[0]).toMatchObject({
    source: 'imported',
    sides: 20,
    count: 2,
    total: 19,
  });
  const player = await gm.member('player');
  const luck = async (who: Campaign) =>
    (await who.get('/reports/dice')).items.map(({ actor, total }) => [actor, total]);
  expect(await luck(gm)).toEqual([
    ['Ada', 19],
    ['Butler', 2],
  ]);
  expect(await luck(player)).toEqual([['Ada', 19]]);
  expect(JSON.stringify(await player.get('/timeline'))).not.toMatch(/butler|against/i);
  expect(await gm.get('/verify')).toMatchObject({
    ok: true,
    unchecked: 0,
    summary: expect.stringContaining('cannot vouch'),
  });
  expect((await player.send('ImportMessage', { source: 'foundry' })).status).toBe(403);
  expect((await mastro('import', world, '--data', server.data)).stderr).toContain('mastro import-log');
});

test('importing again adds only what is new, to the right sessions and characters, and runs no rule of the game', async () => {
  const gm = await campaignOn(server, { cast: [NORA] });
  const before = await gm.get('/characters/nora');
  const matches = [
    { speaker: 'Ada', character: 'nora' },
    { speaker: 'Butler', create: 'npc' },
  ];
  expect((await upload(gm, CHAT, matches, '?dryRun=true&gap=200')).result).toMatchObject({
    added: 3,
    sessions: [{ messages: 3 }],
  });
  expect((await upload(gm, CHAT, [{ speaker: 'Adda', character: 'nora' }])).problem.code).toBe('no-such-speaker');
  expect((await upload(gm, CHAT, matches)).result).toMatchObject({ added: 3, known: 0 });
  const more = [...CHAT, said('d', 30, 'Forgotten'), said('e', 2 * NEXT_WEEK, 'Third week')];
  expect((await upload(gm, more)).result).toMatchObject({ added: 2, known: 3 });
  expect((await messagesIn(gm)).map(({ session, characters }) => [session, characters[0].id])).toEqual([
    [1, 'nora'],
    [1, 'butler'],
    [2, 'nora'],
    [1, 'nora'],
    [3, 'nora'],
  ]);
  expect(await gm.get('/characters/nora')).toEqual(before);
  await gm.do('StartSession');
  const later = [said('f', 3 * NEXT_WEEK, 'Fourth'), said('g', 4 * NEXT_WEEK, 'Fifth')];
  expect((await upload(gm, later)).problem.code).toBe('session-running');
  expect((await upload(gm, later.slice(1), [], '?secret=true')).result).toMatchObject({
    secret: 1,
    sessions: [{ number: 4, isNew: false }],
  });
  expect(await gm.get('/verify')).toMatchObject({ ok: true });
});

test('an import that is killed leaves nothing, in a new campaign or an old one', async () => {
  const gm = await campaignOn(server, {});
  const chat = nedb(...Array.from({ length: 450 }, (_, index) => said(`m${index}`, index, 'Rain')));
  const log = file('chat.db', chat);
  const campaigns = async () => bodyOf(await server.call('GET', '/v1/campaigns'), 200);
  const before = await campaigns();
  for (const into of [[], ['--campaign', gm.id]]) {
    const dying = { env: { DIE_IN: 'appendAtOnce:3:after' }, nodeArgs: ['--import', DIE_IN] };
    const { status, stderr } = await start(['import-log', log, ...into, '--data', server.data], dying).done;
    expect([status === 0, stderr]).toEqual([false, '']);
  }
  expect(await campaigns()).toEqual(before);
  const rivals = await Promise.all([1, 2].map(() => gm.call('POST', '/import-log', { body: chat })));
  expect(rivals.map(({ body }) => body.added).sort()).toEqual([0, 450]);
});
