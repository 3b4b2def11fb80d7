import { sourceOf } from '#ledger';
import { copy } from '#ruleset';
import { submit } from '#scribe';
import { duel } from '#testing/duel';
import { tableOf } from '#testing/table';
import { History, NO_SNAPSHOTS, transitionsAt } from '../index.js';

/** 300 entries that each add a minute, of which entry 202 voids entry 10, and a count of the entries that are read. */
async function longCampaign(snapshotsAt: number[]) {
  const t = await tableOf(duel);
  for (let seq = 2; seq <= 300; seq++)
    await (seq === 202 ? t.do('VoidEntries', { entries: [10], reason: 'No' }) : t.do('AdvanceTime', { minutes: 1 }));
  const { stream, history } = await t.open();
  const kept = await Promise.all(
    snapshotsAt.map(async (seq) => ({ seq, state: copy(await history.stateSeenAt(seq)) })),
  );
  const snapshots = { latest: async (atOrBefore) => kept.findLast(({ seq }) => seq <= atOrBefore) };
  const whole = sourceOf(t.store, stream);
  const read = { count: 0 };
  const source = {
    corrections: whole.corrections,
    read: (after, upTo) => ((read.count += upTo - after), whole.read(after, upTo)),
  };
  return { t, source, snapshots, read };
}

test('a snapshot that a later correction reaches is passed over, but still shows what the table saw', async () => {
  const { t, source, snapshots } = await longCampaign([100, 200]);
  const clockAt = async (seq) => (await History.open(t.games, source, snapshots, seq)).state.clock;
  expect([await clockAt(201), await clockAt(202), await clockAt(300)]).toEqual([200, 199, 297]);
});

test('reading a far-reaching correction uses the snapshot after it, and not a refold', async () => {
  const { t, source, snapshots, read } = await longCampaign([100, 200, 202]);
  const [transition] = await transitionsAt(new History(t.definition, source, snapshots), [202]);
  expect([transition.before.clock, transition.after.clock, read.count]).toEqual([200, 199, 2]);
});

test('each amendment in a chain reads none of the earlier ones', async () => {
  const t = await tableOf(duel);
  for (const minutes of [1, 10, 100]) await t.do('AdvanceTime', { minutes });
  for (let seq = 5; seq <= 300; seq++)
    await t.do('AmendEntry', { entry: seq === 5 ? 3 : seq - 1, data: { minutes: 1000 + seq }, reason: 'Longer' });
  const whole = sourceOf(t.store, (await t.open()).stream);
  let read = 0;
  const counted = (name) => async (after, upTo) => {
    const entries = await whole[name](after, upTo);
    read += entries.length;
    return entries;
  };
  const history = new History(t.definition, { read: counted('read'), corrections: counted('corrections') });
  for (const entry of await whole.read(0, 300)) {
    const { stood, after } = await history.advance(entry);
    if (entry.seq >= 5) expect([stood.clock, after.clock]).toEqual([1, 1101 + entry.seq]);
  }
  expect(read).toBeLessThan(10 * 300);
});

test('mending an old note sends no later fold back to it', async () => {
  const t = await tableOf(duel);
  await t.do('AddNote', { text: 'Rian' });
  for (let seq = 3; seq <= 300; seq++) await t.do('AdvanceTime', { minutes: 1 });
  await t.do('AmendEntry', { entry: 2, data: { text: 'Rain' }, reason: 'A slip' });
  const { stream, history } = await t.open();
  const kept = { seq: 200, state: await history.stateSeenAt(200) };
  const snapshots = { latest: async (seq) => (seq >= 200 ? kept : undefined) };
  const { read, corrections } = sourceOf(t.store, stream);
  let count = 0;
  const source = { corrections, read: (after, upTo) => ((count += upTo - after), read(after, upTo)) };
  const again = new History(t.definition, source, snapshots, { seq: 301, state: history.state });
  expect([(await again.stateAt(210)).clock, count]).toEqual([208, 11]);
});

test('the past between an old entry and its void is folded again once, until another correction reaches it', async () => {
  const t = await tableOf(duel);
  const send = (type, data) =>
    t.scribe.write(t.id, (draft) => submit(draft, { body: { type, data }, sender: t.sender }));
  await Promise.all(Array.from({ length: 2500 }, () => send('AdvanceTime', { minutes: 1 })));
  for (const [type, data] of [
    ['VoidEntries', { entries: [2], reason: 'No' }],
    ['AdvanceTime', { minutes: 1 }],
    ['VoidEntries', { entries: [3], reason: 'No' }],
  ])
    await send(type, data);
  const { read, corrections } = sourceOf(t.store, (await t.open()).stream);
  let count = 0;
  const source = { corrections, read: (after, upTo) => ((count += upTo - after), read(after, upTo)) };
  let history = await History.open(t.games, source, NO_SNAPSHOTS, 2502);
  const clockAndReads = async (place) => ((count = 0), [(await history.stateAt(place)).clock, count]);

  expect(await clockAndReads(2200)).toEqual([2198, 2200]);
  history = history.fork();
  await history.advance((await read(2502, 2503))[0]);
  expect(await clockAndReads(2300)).toEqual([2298, 100]);
  expect([(await history.stateSeenAt(2300)).clock, (await history.stateAt(2100)).clock]).toEqual([2299, 2098]);
  await history.advance((await read(2503, 2504))[0]);
  expect((await clockAndReads(2300))[0]).toBe(2297);
});
