import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { hurt, NORA } from '#testing/cast';
import { bodyOf, campaignOn, OWNER_TOKEN, serve, type Server } from '#testing/server';

let server: Server;
beforeAll(async () => (server = await serve()));
const table = () => campaignOn(server, { cast: [NORA] });
const note = ['AddNote', { text: 'Rain' }] as const;

test('resumes with no gap and no repeat while play goes on', async () => {
  const t = await table();
  const play = (count) => Promise.all(Array.from({ length: count }, () => t.do(...note)));
  await play(120);
  const [feed] = await Promise.all([t.feed(1), play(60)]);
  await play(20);
  for (let seq = 2; seq <= 202; seq++) expect(await feed.next()).toMatchObject({ id: seq, data: { seq } });
  await feed.close();
});

test('answers HEAD with its headers, and ends', async () => {
  const { id } = await table();
  const { hostname, port } = new URL(server.url);
  const socket = connect(Number(port), hostname);
  socket.write(
    `HEAD /v1/campaigns/${id}/feed HTTP/1.1\r\nHost: ${hostname}\r\nAuthorization: Bearer ${OWNER_TOKEN}\r\n\r\n`,
  );
  expect(await text(socket)).toMatch(/^HTTP\/1.1 200 [^]*text\/event-stream[^]*\r\n\r\n$/);
});

test('starts at the head, is filtered, and tells of what was revealed or replaced', async () => {
  const t = await table();
  const feed = await (await t.member('viewer')).feed();
  const { seq } = await t.do(...hurt(1), undefined, { secret: true });
  expect(await feed.next()).toMatchObject({ id: seq, data: { redacted: true } });
  await t.do('RevealEntry', { entry: seq });
  await t.do('VoidEntries', { entries: [seq], reason: 'A slip' });
  expect([await feed.next(), await feed.next(), await feed.next(), await feed.next()]).toMatchObject([
    { id: seq + 1 },
    { id: undefined, event: 'revealed', data: { entry: seq, by: seq + 1 } },
    { id: seq + 2 },
    { id: undefined, event: 'replaced', data: { entries: [seq], by: seq + 2 } },
  ]);
  await feed.close();
});

test('carries what another server wrote, and closes when that server revokes its token', async () => {
  const t = await table();
  const other = t.on(await serve({ data: server.data }));
  const player = await t.member('player');
  const feed = await player.feed();
  const { seq, hash } = await other.do(...note);
  expect(await feed.next()).toMatchObject({ id: seq, data: { hash } });
  bodyOf(await other.call('DELETE', `/members/${player.memberId}`), 204);
  await t.do(...note);
  expect(await feed.next()).toBeUndefined();
});

test('closes when a GM stops being one', async () => {
  const t = await table();
  const gm = await t.member('gm');
  const feed = await gm.feed();
  bodyOf(await t.call('PATCH', `/members/${gm.memberId}`, { body: { role: 'viewer' } }), 200);
  expect(await feed.next()).toBeUndefined();
});

test.each(['soon', '99'])('refuses to resume after %s', async (id) => {
  expect(bodyOf(await (await table()).call('GET', '/feed', { headers: { 'last-event-id': id } }), 400).detail).toMatch(
    /from 0 to 2/,
  );
});
