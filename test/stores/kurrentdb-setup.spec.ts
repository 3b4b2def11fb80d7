import { withCertificates } from '#testing/certificates';
import { chain, filled, rowsOf } from '#testing/chain';
import { withKurrentDouble } from '#testing/kurrent-double';
import { campaignOn, serve } from '#testing/server';
import { eventually } from '#testing/waiting';
import { appendUntilHeard } from './contract.js';
import { opener } from './opening.js';

const PASSWORD = 'p@ss=w/rd:%';
const tls = withCertificates();
const users = { admin: PASSWORD, mastro: PASSWORD };
const leader = withKurrentDouble({ tls, users });
const follower = withKurrentDouble({ tls, users, leader });
const plain = withKurrentDouble();
const open = opener();

function urlOf(nodes, { user = 'admin', password = PASSWORD, options = `tlsCAFile=${tls.caFile}` } = {}) {
  const hosts = nodes.map(({ port }) => `127.0.0.1:${port}`).join(',');
  return `kurrentdb://${user}:${encodeURIComponent(password)}@${hosts}?${options}`;
}

const opened = (url, warn?) => open.kurrent(url, { file: open.newFile() }, undefined, warn);

test.each([
  ['one node', () => urlOf([leader])],
  ['a cluster', () => urlOf([follower, leader])],
  ['a follower alone', () => urlOf([follower])],
  ['a preference for followers', () => `${urlOf([follower, leader])}&nodePreference=follower`],
])('with an escaped password and %s, it writes, reads, listens and deletes', async (_, url) => {
  const [store, watcher] = [await opened(url()), await opened(url())];
  const campaign = await filled(store, 2);
  expect(await watcher.read(campaign.stream, 0, 2)).toEqual(rowsOf(campaign.entries));
  await expect(
    watcher.append(campaign.stream, campaign.entries[0].entry, chain(1, campaign.entries[0].entry)),
  ).rejects.toThrow();
  const heard = new Set<string>();
  watcher.watch((stream) => heard.add(stream));
  await appendUntilHeard(store, campaign, heard);
  await store.remove(campaign);
  expect(await watcher.find(campaign.id)).toBeUndefined();
});

test.each([
  ['a wrong password', () => urlOf([leader], { password: 'hunter2' }), /refused the login/],
  ['a wrong password for a cluster', () => urlOf([follower, leader], { password: 'hunter2' }), /refused the login/],
  ['an untrusted certificate', () => urlOf([leader], { options: '' }), /certificate .* tlsCAFile/],
  ['a cluster’s untrusted certificate', () => urlOf([follower, leader], { options: '' }), /certificate .* tlsCAFile/],
  ['TLS to a server that has none', () => urlOf([plain]), /does not use TLS.* add tls=false/],
  ['no TLS to a server that has it', () => urlOf([leader], { options: 'tls=false' }), /uses TLS\. Take tls=false out/],
])('%s is named, and the password is not', async (_, url, cause) => {
  const { message } = await opened(url()).then(
    () => new Error('It opened.'),
    (error) => error,
  );
  expect(message).toMatch(cause);
  expect(message).not.toMatch(/hunter2|p%40ss|p@ss/);
});

test('a server’s size limit is found with a login too', async () => {
  const store = await opened(urlOf([leader]));
  leader.log.mostAppendBytes = 2 ** 20;
  const { stream, entries } = await filled(
    store,
    Array.from({ length: 4 }, () => ({ note: 'x'.repeat(400_000) })),
  );
  expect(await store.read(stream, 0, 4)).toEqual(rowsOf(entries));
});

test('a user who may not read $all is warned once, and does not ask again', async () => {
  const warnings = [];
  const store = await opened(urlOf([leader], { user: 'mastro' }), (warning) => warnings.push(warning));
  leader.calls.length = 0;
  store.watch(() => {});
  await eventually(() => expect(warnings).toEqual([expect.stringContaining('live feeds will be slower')]));
  store.watch(() => {});
  await filled(store, 2);
  expect([warnings.length, leader.calls.filter((call) => call === 'subscribe').length]).toEqual([1, 1]);
});

test('a sheet, a timeline page and a command take one round trip each, and another server’s write is seen at once', async () => {
  const env = { MASTRO_KURRENTDB_URL: plain.url };
  const [server, rival] = await Promise.all([serve({ env }), serve({ env })]);
  const ada = { id: 'ada', name: 'Ada', characteristics: { strength: 6, agility: 6, constitution: 6 } };
  const gm = await campaignOn(server, { ruleset: 'principiantes', cast: [ada] });
  const player = await gm.member('player', ['ada']);
  const gift = await gm.do('Transfer', { to: [{ character: 'ada', money: 9 }] });
  await gm.do('VoidEntries', { entries: [gift.seq], reason: 'Too much' });
  await gm.on(rival).do('Transfer', { to: [{ character: 'ada', money: 5 }] });
  expect(await player.get('/characters/ada')).toMatchObject({ money: 5 });
  await rival.stop();
  await player.get('/timeline');

  const tripsOf = async (request) => {
    plain.calls.length = 0;
    await request();
    return [...plain.calls];
  };
  const headers = { 'idempotency-key': 'once' };
  expect(await tripsOf(() => player.do('RollDice', { notation: 'd6' }, undefined, { headers }))).toEqual(['append']);
  expect(await tripsOf(() => player.get('/characters/ada'))).toEqual(['read']);
  expect(await tripsOf(() => player.get('/timeline'))).toEqual(['read']);
});
