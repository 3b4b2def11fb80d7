import { setImmediate as nextTurn } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { NO_SNAPSHOTS, OWNER } from '#campaign';
import { sha256, StoreUnavailable } from '#ledger';
import { duel } from '#testing/duel';
import { DICE_KEY, tableOf, TestTable } from '#testing/table';
import { MOST_DRAFTED, Scribe, submit } from './index.js';

const note = { type: 'AddNote', data: { text: 'Rain' } };
const send = (t: TestTable, body: object, more = {}) =>
  t.scribe.write(t.id, (draft) => submit(draft, { body, sender: OWNER, ...more })) as Promise<any>;
const entries = ({ store }: TestTable) => [...store.streams.values()][0].map(({ entry }) => entry);

/** The same campaign through a second server. */
function elsewhere({ games, store }: TestTable, diceKey = DICE_KEY) {
  return new TestTable(games, store, new Scribe({ store, games, diceKey, snapshotsOf: () => NO_SNAPSHOTS }));
}

test('commands that wait together share one append, and a refusal among them costs the others nothing', async () => {
  const t = await tableOf(duel);
  const append = t.store.append.bind(t.store);
  const sizes = [];
  t.store.append = (stream, expected, batch) => (sizes.push(batch.length), append(stream, expected, batch));
  const results = await Promise.allSettled([note, { type: 'EndSession' }, note].map((body) => send(t, body)));
  expect([results.map(({ status }) => status), sizes]).toEqual([['fulfilled', 'rejected', 'fulfilled'], [2]]);
});

test('a draft whose states outgrow it lets them go, and is still one append whose entries are all announced', async () => {
  const { games, store, id } = await tableOf(duel);
  const told = [];
  const onAppended = (_, appended, transitions) => void told.push([appended.map(({ seq }) => seq), transitions]);
  const scribe = new Scribe({ store, games, diceKey: DICE_KEY, snapshotsOf: () => NO_SNAPSHOTS, onAppended });
  store.appendPages = () => Promise.reject(new Error('Not atomic on every store'));
  await scribe.write(id, async (draft) => {
    const advance = draft.history.advance.bind(draft.history);
    draft.history.advance = async (entry) => ({ ...(await advance(entry)), copied: MOST_DRAFTED / 2 });
    for (let step = 0; step < 3; step++) {
      await submit(draft, { body: note, sender: OWNER });
      await draft.makeRoom();
    }
  });
  expect(told).toEqual([[[2, 3, 4], undefined]]);
});

test('a refusal made on a stale state is decided again', async () => {
  const t = await tableOf(duel);
  await elsewhere(t).do('StartSession');
  expect((await t.do('EndSession')).seq).toBe(3);
});

test('two servers keep one chain', async () => {
  const t = await tableOf(duel);
  const other = elsewhere(t);
  await Promise.all(Array.from({ length: 20 }, (_, i) => send(i % 2 ? t : other, note)));
  expect(
    entries(t)
      .map(({ prevHash }) => prevHash)
      .slice(1),
  ).toEqual(
    entries(t)
      .map(({ hash }) => hash)
      .slice(0, 20),
  );
});

test('an append whose answer is lost makes one entry', async () => {
  const t = await tableOf(duel);
  const append = t.store.append.bind(t.store);
  t.store.append = async (...given) => {
    t.store.append = append;
    await append(...given);
    throw new StoreUnavailable('The line went dead.');
  };
  expect((await send(t, note)).transition.entry.seq).toBe(2);
  expect(entries(t)).toHaveLength(2);
});

test('a key gives the first entry again, to its sender and for its body only', async () => {
  const t = await tableOf(duel);
  const key = { idempotencyKey: 'k' };
  const [first, again] = await Promise.all([send(t, note, key), send(t, note, { ...key, ifMatch: [1] })]);
  expect([again.repeats, (await send(elsewhere(t), note, key)).repeats]).toEqual([
    first.transition.entry,
    first.transition.entry,
  ]);
  await expect(send(t, { ...note, secret: true }, key)).rejects.toMatchObject({ kind: 'conflict' });
  expect((await send(t, note, { ...key, sender: { id: 'anna', role: 'player' } })).transition.entry.seq).toBe(3);
});

test('an entry that rolls reveals the seed that the one before committed to, or says that it cannot', async () => {
  const t = await tableOf(duel);
  await t.do('RollDice', { notation: 'd6' });
  await t.do('RollDice', { notation: 'd6' }, { roll: [1] });
  await elsewhere(t, 'another key').do('RollDice', { notation: 'd6' });
  const [founding, rolled, given, moved] = entries(t);
  expect(sha256(rolled.body.seed)).toBe(founding.nextSeedHash);
  expect([rolled.body.resumed, given.body.seed, moved.body.resumed]).toEqual([undefined, undefined, true]);
});

test('a rehearsal stores nothing and shows no real seed', async () => {
  const t = await tableOf(duel);
  const draft = await t.scribe.rehearsal({ id: t.id });
  const { entry } = await draft.enter({ command: { type: 'RollDice', data: { notation: 'd6' } } }, OWNER);
  expect(entries(t)).toHaveLength(1);
  expect(sha256(entry.body.seed)).not.toBe(entries(t)[0].nextSeedHash);
});

test('a long write keeps none of the pages that it has put aside', async () => {
  setFlagsFromString('--expose-gc');
  const t = await tableOf(duel);
  const pages = [];
  let kept: boolean[];
  await t.scribe.writeLong({ id: t.id }, async function* (draft) {
    for (let n = 0; n < 5; n++) {
      pages.push(new WeakRef(draft.page));
      await submit(draft.page, { body: note, sender: OWNER });
      yield;
    }
    await nextTurn();
    runInNewContext('gc')();
    kept = pages.map((page) => page.deref() !== undefined);
  });
  expect([kept.slice(0, 3), entries(t).length]).toEqual([[false, false, false], 6]);
});
