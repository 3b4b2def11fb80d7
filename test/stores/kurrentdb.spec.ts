import { EMPTY_HEAD, sourceOf, StoreUnavailable } from '#ledger';
import { appendSurely } from '#scribe';
import { KURRENT_SCHEMA } from '#store-kurrentdb';
import { chain, filled, headOf, rowsOf } from '#testing/chain';
import { withKurrentDouble } from '#testing/kurrent-double';
import { eventually } from '#testing/waiting';
import { appendUntilHeard } from './contract.js';
import { opener } from './opening.js';
import { sweepsOnlyTheAbandoned } from './side-tables.js';

const double = withKurrentDouble();
const open = opener();
const asAnOlderServer = () => (double.log.mostAppendBytes = 2 ** 20);
afterEach(() => (double.log.mostAppendBytes = 256 * 2 ** 20));

const damage = { type: 'DamageTaken', data: { character: 'giorgio', amount: 3 } };
const loot = { type: 'LootDeclared', data: { item: 'anello' } };
const CORRECTION = { key: 'k', replaces: [{ entry: 1, place: 1, events: [damage] }] };
const HUGE = Array.from({ length: 5 }, () => ({ note: 'x'.repeat(400_000) }));

async function opened(patienceMs?: number) {
  const file = open.newFile();
  const store = await open.kurrent(double.url, { file }, patienceMs);
  const campaign = await filled(store, [{ events: [damage, loot] }, CORRECTION, {}]);
  const database = await open.database({ file, schemas: [KURRENT_SCHEMA] });
  return { store, database, ...campaign, events: double.log.streams.get(`mastro-${campaign.stream}`)! };
}

test('writes an entry in one append, each event under its own type', async () => {
  const { store, stream, head, events } = await opened();
  await store.append(stream, head, chain([{ events: [damage, loot] }], head));
  expect(double.log.appends.at(-1)?.types).toEqual(['DamageTaken', 'LootDeclared', 'EntryRecorded']);
  const seen = ({ data, metadata }) => [JSON.parse(data), JSON.parse(metadata)];
  expect(seen(events.at(-3)!)).toEqual([damage.data, { seq: 4 }]);
  expect(seen(events[4])).toEqual([damage.data, { seq: 2, place: 1 }]);
});

test('finds its campaigns, keys and corrections with a new SQL database', async () => {
  const { id, stream, head, entries } = await opened();
  const store = await open.kurrent(double.url, { file: open.newFile() });
  expect(await store.find(id)).toEqual({ id, stream, head });
  expect(await store.corrections(stream, 0, 3)).toEqual(rowsOf([entries[1]]));
  expect(await store.findByKeys(stream, ['k'])).toEqual(rowsOf([entries[1]]));
});

test.each(['seq > 0', 'seq = 1', 'seq > 1'])('remakes the index rows that are lost (%s)', async (lost) => {
  const { store, database, stream, entries } = await opened();
  await store.read(stream, 0, 3);
  await database.query(`DELETE FROM kurrent_index WHERE ${lost}`);
  expect(await store.read(stream, 0, 3)).toEqual(rowsOf(entries));
});

test('drops an index that is ahead of a stream restored from an older backup', async () => {
  const { store, stream, entries, events } = await opened();
  await store.read(stream, 0, 3);
  events.length = 3;
  const instead = chain([{ events: [] }, { key: 'new', events: [loot, loot, loot] }], entries[0].entry);
  await store.append(stream, entries[0].entry, instead);
  expect(await store.read(stream, 1, 3)).toEqual(rowsOf(instead));
  expect(await store.findByKeys(stream, ['k', 'new'])).toEqual(rowsOf([instead[1]]));
});

test.each([
  ['an event that was changed', 4, '{"character":"giorgio","amount":30}'],
  ['a record that is garbled', 5, '{"bo'],
])('reports %s by its seq', async (_, revision, data) => {
  const { store: writer, stream, events, entries } = await opened();
  events[revision].data = Buffer.from(data);
  expect((await writer.read(stream, 1, 2))[0].text).not.toBe(entries[1].text);
  const store = await open.kurrent(double.url, { file: open.newFile() });
  await expect(sourceOf(store, stream).read(0, 3)).rejects.toMatchObject({ seq: 2 });
  expect(await sourceOf(store, stream).read(2, 3)).toHaveLength(1);
});

test('steps over an event that someone else added to a stream', async () => {
  const { store, id, stream, head, events } = await opened();
  double.log.append(`mastro-${stream}`, undefined, [{ ...events[0], metadata: Buffer.alloc(0) }]);
  expect((await store.find(id))?.head).toEqual(head);
  const more = chain(1, head);
  await store.append(stream, head, more);
  expect(await store.read(stream, 3, 4)).toEqual(rowsOf(more));
});

test.each(['refused', 'ignored', 'answer-lost', 'timed-out-but-written'] as const)(
  'makes one entry of an append that is %s',
  async (mishap) => {
    const { store, stream, head } = await opened(mishap === 'ignored' ? 2000 : undefined);
    const more = chain(1, head);
    double.next(mishap);
    await appendSurely(store, stream, head, more);
    expect(await store.read(stream, 3, 9)).toEqual(rowsOf(more));
  },
);

test('writes a batch of over ten megabytes whole or not at all', async () => {
  const { store, stream, head, events } = await opened();
  const more = chain(
    Array.from({ length: 5000 }, () => ({ note: 'x'.repeat(1500) })),
    head,
  );
  const before = events.length;
  double.next('refused');
  await expect(store.append(stream, head, more)).rejects.toThrow(StoreUnavailable);
  expect(events).toHaveLength(before);
  await store.append(stream, head, more);
  expect(double.log.appends.at(-1).types).toHaveLength(events.length - before);
  expect(await store.read(stream, 5002, 5003)).toEqual(rowsOf(more.slice(-1)));
});

test('cuts a huge batch between entries for a server that refuses it, and goes on with it after a failure', async () => {
  const { store, stream, head } = await opened();
  const more = chain(HUGE, head);
  asAnOlderServer();
  double.next('refused', 2);
  await appendSurely(store, stream, head, more);
  expect(double.log.appends.slice(-3).map(({ types }) => types.length)).toEqual([4, 4, 2]);
  expect(await store.read(stream, 3, 99)).toEqual(rowsOf(more));
});

test('does not say that nothing was written when a rival cuts a huge batch in two', async () => {
  const { store, stream, head } = await opened();
  const more = chain(HUGE, head);
  asAnOlderServer();
  double.next('refused', 2);
  await expect(store.append(stream, head, more)).rejects.toThrow(StoreUnavailable);
  const middle = headOf(more.slice(0, 2));
  await store.append(stream, middle, chain(1, middle));
  await expect(store.append(stream, head, more)).rejects.toThrow(/Only the first part/);
});

test('says that an entry is too large for the server', async () => {
  const { store } = await opened();
  asAnOlderServer();
  const refused = store.append('large', EMPTY_HEAD, chain([{ note: 'x'.repeat(2 ** 20) }]));
  await expect(refused).rejects.toThrow(/larger than KurrentDB/);
});

test('gives up on a server that has gone silent', async () => {
  const { store, id } = await opened(2000);
  double.isSilent = true;
  await expect(store.find(id).finally(() => (double.isSilent = false))).rejects.toThrow(StoreUnavailable);
  expect(await eventually(() => store.find(id))).toBeDefined();
});

test('is unavailable while the server is away, then writes and listens again', async () => {
  const [{ store, id }, { store: watcher }] = [await opened(), await opened()];
  const campaigns = [];
  for (let n = 0; n < 20; n++) campaigns.push(await filled(store));
  const heard = new Set<string>();
  watcher.watch((stream) => heard.add(stream));
  await appendUntilHeard(store, campaigns[0], heard);

  await double.stop();
  const uses = campaigns.map(({ stream, head }) => store.append(stream, head, chain(1, head)));
  for (const end of await Promise.allSettled([...uses, store.ping(), store.find(id)]))
    expect(end).toMatchObject({ reason: expect.any(StoreUnavailable) });
  await expect(open.kurrent(double.url, { file: open.newFile() })).rejects.toThrow(/127.0.0.1:\d+ does not answer/);

  await double.start();
  const { stream } = await eventually(() => filled(store));
  await eventually(() => expect(heard).toContain(stream));
});

test('refuses an address that is none, without showing its password', async () => {
  const opening = open.kurrent('http://admin:hunter2@127.0.0.1', { file: open.newFile() });
  await expect(opening).rejects.toThrow(/^MASTRO_KURRENTDB_URL must look like kurrentdb:\/\/host:2113\?tls=false\.$/);
});

test('frees the id of a campaign whose removal was cut short', async () => {
  const { store, id, stream } = await opened();
  double.log.tombstone(`mastro-${stream}`);
  expect(await store.find(id)).toBeUndefined();
  const heir = await filled(store, 1, { claim: false });
  await store.claim([{ id, stream: heir.stream }]);
  expect((await store.find(id))?.stream).toBe(heir.stream);
});

test('sweeps up a stream that was never claimed, once it is old', async () => {
  const { store, database } = await opened();
  await sweepsOnlyTheAbandoned(store, database);
});
