import { Webhook } from 'standardwebhooks';
import { NORA } from '#testing/cast';
import { describeWithPostgres } from '#testing/postgres';
import { ALLOW_PRIVATE, receiver } from '#testing/receiver';
import { bodyOf, type Campaign, campaignOn, CLEAN_STOP, file, mastro, serve, type Server } from '#testing/server';
import { eventually } from '#testing/waiting';

const env = { ...ALLOW_PRIVATE, MASTRO_BACKUPS: 'off' };
const secretly = { secret: true };
const TOKEN = 'THE-TOKEN';

let server: Server;
beforeAll(async () => {
  server = await serve({ env: { ...env, MASTRO_LOG_LEVEL: 'debug' } });
});

/** A receiver, and a webhook that sends to it. */
async function hooked(gm: Campaign, kind: string, send = 'entries', more = {}) {
  const chat = await receiver(kind);
  const { id, secret } = bodyOf(
    await gm.call('POST', '/webhooks', { body: { url: chat.url, kind, send, ...more } }),
    201,
  );
  return Object.assign(chat, { path: `/webhooks/${id}`, secret });
}

const note = (gm: Campaign, text: string, envelope?) => gm.do('AddNote', { text }, undefined, envelope);
const shows = (gm: Campaign, webhook: object) =>
  eventually(async () => expect((await gm.get('/webhooks')).items).toMatchObject([webhook]));

test('a program gets each open entry, signed and in order, and a secret only once it is revealed', async () => {
  const gm = await campaignOn(server);
  await note(gm, 'Before the webhook');
  const own = await hooked(gm, 'standard');
  const rain = await note(gm, 'Rain');
  const butler = await note(gm, 'The butler', secretly);
  await note(gm, 'The cook', secretly);
  await note(await gm.member('player'), 'Dear diary', secretly);
  await gm.do('RevealEntry', { entry: butler.seq });
  await gm.do('VoidEntries', { entries: [rain.seq], reason: 'It was dry' });
  expect(await own.hears('It was dry')).not.toMatch(/cook|Before|diary/);
  await gm.do('RevealEntry', { upTo: 5 });
  await own.hears('The cook');

  const events = own.requests.map(({ raw, headers }) => new Webhook(own.secret).verify(raw, headers as any) as any);
  expect(events.map(({ type, data }) => `${type} ${data.seq}`)).toEqual([
    ...['entry.added 3', 'entry.added 7', 'entry.revealed 4'],
    ...['entry.corrected 8', 'entry.added 9', 'entry.revealed 5'],
  ]);
  expect(events[0].data).toMatchObject({ campaign: gm.id, entry: { hash: rain.hash } });
  expect(new Set(own.requests.map(({ headers }) => headers['webhook-id'])).size).toBe(6);
});

test('each chat gets what was chosen for it, in its language and within its limits', async () => {
  const gm = await campaignOn(server, { cast: [NORA] });
  const discord = await hooked(gm, 'discord');
  const slack = await hooked(gm, 'slack', 'highlights');
  const telegram = await hooked(gm, 'telegram', 'recaps', { chatId: '42', language: 'it' });
  const words = Array.from({ length: 900 }, (_, index) => `word${index}`);
  await gm.do('StartSession', { title: 'The quay' });
  const roll = await gm.do('RollDice', { notation: '1d6' });
  await note(gm, `@everyone ${words.join(' ')}`);
  await gm.do('EndSession', { summary: 'All got home.' });

  const all = await discord.hears('**Session 1: The quay**\nAll got home.');
  expect(all.match(/word\d+/g).slice(0, 900)).toEqual(words);
  expect([all.includes('@everyone'), all.includes(roll.summary)]).toEqual([false, true]);
  for (const { status, body, headers } of discord.requests) {
    expect([status, body.allowed_mentions]).toEqual([200, { parse: [] }]);
    expect(headers['user-agent']).toMatch(/^DiscordBot \(/);
  }
  const highlights = await slack.hears('All got home.');
  expect([highlights.includes('Session 1 begins'), highlights.includes(roll.summary)]).toEqual([true, false]);
  expect(await telegram.hears('All got home.')).toMatch(/^Sessione 1: The quay\n/);

  await gm.do('StarEntry', { entry: (await note(gm, 'The butler', secretly)).seq });
  await gm.do('StarEntry', { entry: roll.seq });
  expect(await slack.hears(`★ #${roll.seq} ${roll.summary}`)).not.toContain('butler');
  await gm.do('VoidEntries', { entries: [roll.seq], reason: 'Cocked' });
  await telegram.hears('Cocked');
  expect(telegram.requests[1].at - telegram.requests[0].at).toBeGreaterThan(990);
});

test('it waits as long as it is told, and a dead address is switched off until the GM says', async () => {
  const gm = await campaignOn(server);
  const chat = await hooked(gm, 'discord');
  chat.next.push({ status: 429, body: { retry_after: 1.5 } });
  await note(gm, 'One');
  await chat.hears('One');
  const [refused, retried] = chat.requests;
  expect([retried.raw, retried.headers['webhook-id']]).toEqual([refused.raw, refused.headers['webhook-id']]);
  expect(retried.at - refused.at).toBeGreaterThan(1490);

  const dies = async (text: string) => {
    chat.next.push({ status: 404, body: { code: 10015, message: `Nothing at ${chat.url}` } });
    await note(gm, text);
    await shows(gm, { active: false, problem: { code: 'gone', detail: expect.stringContaining('404') } });
  };
  await dies('Two');
  expect((await gm.call('GET', '/webhooks')).text).not.toMatch(/THE-TOKEN|whsec_/);
  await gm.call('PATCH', chat.path, { body: { active: true } });
  await chat.hears('Two');
  await dies('Three');
  await gm.call('PATCH', chat.path, { body: { active: true, skipMissed: true } });
  await note(gm, 'Four');
  expect(await chat.hears('Four')).not.toContain('Three');

  expect(bodyOf(await gm.call('POST', `${chat.path}/test`), 200)).toEqual({ ok: true, problem: null });
  await chat.hears(`News of Campaign ${gm.id}`);
  bodyOf(await gm.call('DELETE', chat.path), 204);
  bodyOf(await gm.call('POST', `${chat.path}/test`), 404);
});

test('adding one is a GM’s to do, is safe to retry, and refuses what cannot work', async () => {
  const [gm, own] = [await campaignOn(server), await receiver()];
  const add = (as: Campaign, more = {}, headers?) =>
    as.call('POST', '/webhooks', { body: { url: own.url, kind: 'standard', send: 'recaps', ...more }, headers });
  bodyOf(await add(await gm.member('player')), 403);
  expect(bodyOf(await add(gm, { url: TOKEN }), 400)).toMatchObject({ field: 'url' });
  expect(bodyOf(await add(gm, { kind: 'telegram' }), 400)).toMatchObject({ field: 'chatId' });
  const key = { 'idempotency-key': 'once' };
  expect(bodyOf(await add(gm, {}, key), 201)).toEqual(bodyOf(await add(gm, {}, key), 201));
  bodyOf(await add(gm, { send: 'entries' }, key), 409);
});

test('an imported log is not posted, a long play file is one line, and webhooks do not outlive their campaign', async () => {
  const gm = await campaignOn(server);
  const chat = await hooked(gm, 'discord');
  bodyOf(await gm.call('POST', '/play', { body: `steps:\n${'  - AddNote: { text: Old. }\n'.repeat(510)}` }), 200);
  await chat.hears('Entries 2 to 511 were entered at once');
  const log = Array.from({ length: 40 }, (_, index) =>
    JSON.stringify({ _id: `m${index}`, timestamp: 1.7e12 + index * 1e7 * (index % 2), content: 'Old.' }),
  );
  expect(bodyOf(await gm.call('POST', '/import-log', { body: log.join('\n') }), 200).added).toBe(40);
  await note(gm, 'New.');
  await chat.hears('New.');
  expect(chat.texts()).toEqual([expect.stringMatching(/^Entries 2 [^\n]*$/), expect.stringMatching(/^#\d+ .*New\.$/)]);

  const { text: archive } = await gm.call('GET', '/export');
  expect(archive + (await server.call('GET', '/v1/backup')).text).not.toMatch(/THE-TOKEN|whsec_/);
  bodyOf(await gm.call('DELETE', `?confirm=${gm.id}`), 204);
  expect((await server.call('POST', '/v1/import', { body: archive })).status).toBe(201);
  expect([await gm.get('/webhooks'), chat.requests.length]).toEqual([{ items: [] }, 2]);
});

test('nothing is lost to an outage, a kill, the command line or a rebuild', async () => {
  let gm = await campaignOn(server);
  const own = await hooked(gm, 'standard');
  await note(gm, 'One');
  await own.hears('One');
  own.next.push({ status: 503 }, 'hang');
  await note(gm, 'Two');
  await eventually(() => expect(own.requests).toHaveLength(3));
  await shows(gm, { active: true, problem: { code: 'failing' } });
  await note(gm, 'Three');
  const { text: metrics } = await server.call('GET', '/metrics');
  const { stdout, stderr } = await server.stop('SIGKILL');
  expect(stdout + stderr + metrics).not.toContain(TOKEN);

  const { data } = server;
  const night = file('night.yaml', `campaign: { id: ${gm.id} }\nsteps: [{ AddNote: { text: Four } }]`);
  expect(await mastro('play', night, '--data', data)).toMatchObject({ status: 0 });
  expect(await mastro('rebuild', '--data', data)).toMatchObject({ status: 0 });
  gm = gm.on((server = await serve({ data, env })));
  await own.hears('Four');
  // It still goes out if the server is stopped at once.
  await note(gm, 'Five');
  expect(await server.stop()).toMatchObject(CLEAN_STOP);
  expect(own.texts().map((text) => text.split(' ').at(-1))).toEqual(['One', 'Two', 'Three', 'Four', 'Five']);
});

describeWithPostgres('on PostgreSQL', (cluster) => {
  test('two servers send each entry once, and one that is not allowed to sends nothing to loopback', async () => {
    const shared = { ...env, MASTRO_DATABASE_URL: cluster.url() };
    const [one, two] = await Promise.all([serve({ env: shared }), serve({ env: shared })]);
    const gm = await campaignOn(one);
    const own = await hooked(gm, 'standard');
    bodyOf(await gm.on(two).call('PATCH', own.path, { body: { name: 'Ours' } }), 200);
    for (let count = 1; count <= 40; count++) await note(gm.on(count % 2 ? one : two), `Note ${count}.`);
    await own.hears('Note 40.');
    await Promise.all([one.stop(), two.stop()]);
    expect(own.requests.map(({ body }) => body.data.seq)).toEqual(Array.from({ length: 40 }, (_, index) => index + 2));

    const strict = gm.on(await serve({ env: { ...shared, MASTRO_WEBHOOKS_ALLOW_PRIVATE: undefined } }));
    const body = { url: own.url, kind: 'standard', send: 'entries' };
    expect(bodyOf(await strict.call('POST', '/webhooks', { body }), 422)).toMatchObject({ code: 'private-address' });
    await note(strict, 'Held back');
    await shows(strict, { problem: { code: 'private-address' } });
    expect(own.connections).toBe(40);
    await strict.server.stop();
  });
});
