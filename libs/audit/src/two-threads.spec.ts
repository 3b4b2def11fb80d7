import { sourceOf } from '#ledger';
import { duel } from '#testing/duel';
import { entriesOn, forged, found, verifyHeld } from '#testing/forgery';
import { tableOf, type TestTable } from '#testing/table';
import { HelperAudit } from './index.js';

const LAST = 1300;
let table: TestTable;
let entries;

beforeAll(async () => {
  table = await tableOf(duel, { cast: [{ name: 'Ada', might: 2 }] });
  for (let seq = 3; seq <= LAST; seq++) {
    // Some reach back over the skimmed entries' folds, and over the point where the two audits meet.
    if (seq % 100 === 13) await table.do('VoidEntries', { entries: [seq === 1213 ? 4 : seq - 2], reason: 'No' });
    else if (seq % 2) await table.do('AdvanceTime', { minutes: seq });
    else await table.do('RollDice', { notation: '2d6' });
  }
  entries = entriesOn(table);
});

async function helped(some, { edit = (text) => text, spoil = (helper) => helper } = {}) {
  let handed = 0;
  const verdict = await verifyHeld(table, some, edit, (store) => {
    const helper = new HelperAudit('test', sourceOf(store, 'held'), table.games);
    // The helper stalls on its first pages until the main audit asks for the last one, so they always meet at 1200.
    const { read } = store;
    const lastPage = new Promise((resolve) => {
      store.read = (stream, after, upTo) => (
        upTo === LAST && resolve(undefined),
        read.call(store, stream, after, upTo)
      );
    });
    const add = (rows) => ((handed += rows.length), Promise.all([helper.add(rows), lastPage]));
    return spoil({ add, passedUpTo: () => helper.passedUpTo() });
  });
  return { verdict, handed };
}

test('an honest record gets the same verdict, and the helper does only a part', async () => {
  const { verdict, handed } = await helped(entries);
  expect(verdict).toEqual(await verifyHeld(table, entries));
  expect(verdict).toMatchObject({ ok: true, fullyChecked: LAST });
  expect(handed).toBe(1200);
});

test.each([6, 1200, 1202])('a roll forged in entry %i is found, whoever checks it', async (seq) => {
  const changed = forged(entries, seq, (body) => void (body.events[0].data.total += 1));
  const { verdict } = await helped(changed);
  expect(found(verdict)).toContain(`${seq} rules`);
  expect(verdict).toEqual(await verifyHeld(table, changed));
});

test('damage and events that cannot be applied are worded as without a helper', async () => {
  const edit = (text) => (text.endsWith('"seq":20}') ? text.slice(0, -9) : text);
  expect((await helped(entries, { edit })).verdict).toEqual(await verifyHeld(table, entries, edit));
  const changed = forged(entries, 7, (body) => void (body.events[0].type = 'Unheard'));
  expect((await helped(changed)).verdict).toEqual(await verifyHeld(table, changed));
});

test.each([
  ['fails', (helper) => ({ ...helper, add: () => Promise.reject(new Error('Gone')) })],
  [
    'vouches for other entries',
    (helper) => ({ ...helper, passedUpTo: async () => ({ seq: 1200, hash: 'f'.repeat(64) }) }),
  ],
])('a helper that %s is not believed', async (_, spoil) => {
  const changed = forged(entries, 6, (body) => void (body.events[0].data.total += 1));
  expect(found((await helped(changed, { spoil })).verdict)).toContain('6 rules');
});
