import { holderOn } from '#campaign';
import { moneyText, readMoney } from '#i18n';
import { symbaroum } from '#rules-symbaroum';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf, type TestTable } from '#testing/table';
import { Treasury } from './treasury.js';

const { newCharacter, coins } = symbaroum.layout;
const CAST = [
  { ...newCharacter, id: 'ada', name: 'Ada', items: [{ id: 'key', name: 'Iron key' }] },
  { ...newCharacter, id: 'bo', name: 'Bo', items: [{ id: 'key', name: 'Brass key' }] },
  { ...newCharacter, id: 'zeno', name: 'Zeno', kind: 'npc' },
];

let table: TestTable;
let projected: Projected;
beforeEach(async () => {
  table = await tableOf(symbaroum, { cast: CAST });
  projected = await Projected.of(table);
});

const pay = (from, character, money, envelope = {}) =>
  table.do('Transfer', { from, to: [{ character, money }] }, undefined, envelope);

async function purse(holder: string, reader = GM, query = {}) {
  const { stream, history } = await projected.caughtUp();
  const asked = { holder, at: history.seq, limit: 100, ...query };
  const { money } = holderOn(await history.stateSeenAt(asked.at), holder);
  return new Treasury(projected.database, stream, reader).purse(asked, money);
}

const story = ({ items }) =>
  items.toReversed().map(({ change, balance, movement }) => [change, balance, movement?.reason]);

test('every way of moving money is a line, and the table gets only the amount of a secret one', async () => {
  await pay(undefined, 'ada', 340, { note: 'Reward' });
  await table.do('BuyFood', { character: 'ada', days: 2 });
  await table.do('AdjustSheet', { character: 'ada', set: { money: 300 }, reason: 'Miscounted' });
  await pay('ada', 'zeno', 100, { note: 'A bribe', secret: true });
  const open = [
    [340, 340, 'Reward'],
    [-10, 330, null],
    [-30, 300, 'Miscounted'],
  ];
  expect(story(await purse('ada'))).toEqual([...open, [-100, 200, 'A bribe']]);
  const told = await purse('ada', TABLE);
  expect(story(told)).toEqual([...open, [-100, 200, undefined]]);
  expect(told).toMatchObject({ balance: 200, received: 340, spent: 40, untold: -100 });
  expect(JSON.stringify([told, await projected.report('transfers', TABLE)])).not.toMatch(/zeno|bribe/i);
  const first = await purse('ada', TABLE, { limit: 2 });
  expect([...first.items, ...(await purse('ada', TABLE, { before: first.before })).items]).toEqual(told.items);
});

test('an NPC’s own purchases stay the GM’s, even once they are revealed', async () => {
  await pay(undefined, 'zeno', 7);
  const { seq } = await table.do('BuyFood', { character: 'zeno', days: 2 }, undefined, { waive: 'On credit' });
  await table.do('RevealEntry', { entry: seq });
  const filter = { character: 'zeno', after: seq - 1 };
  expect(await projected.report('transfers', GM, filter)).toMatchObject([{ amount: 7 }, { item: 'dried-food' }]);
  expect(await projected.report('transfers', TABLE, filter)).toEqual([]);
});

test('corrections keep the balance equal to the sheet, and the past as it was seen', async () => {
  const gift = await pay(undefined, 'party', 100, { note: 'Reward' });
  const bill = await pay('party', undefined, 50, { note: 'The inn' });
  const amended = await table.do('AmendEntry', { entry: bill.seq, data: { to: [{ money: 60 }] }, reason: 'Misheard' });
  const voided = await table.do('VoidEntries', { entries: [gift.seq], reason: 'A dream' });
  const evenedOut = [
    [-60, -60, 'The inn'],
    [60, 0, 'A dream'],
  ];
  expect(story(await purse('party'))).toEqual(evenedOut);
  await table.do('UndoEntry', { entry: voided.seq });
  expect(story(await purse('party'))).toEqual([
    [100, 100, 'Reward'],
    [-60, 40, 'The inn'],
  ]);
  expect(story(await purse('party', GM, { at: voided.seq }))).toEqual(evenedOut);
  expect(await purse('party', GM, { at: amended.seq - 1 })).toMatchObject({ balance: 50, spent: 50, untold: 0 });
});

test('an item is followed through every pair of hands, under a new id too', async () => {
  const hand = (from, character, item) => table.do('Transfer', { from, to: [{ character, item }] });
  await hand('ada', 'bo', 'key');
  await hand('bo', 'party', 'key-2');
  const { stream, history } = await projected.caughtUp();
  const treasury = new Treasury(projected.database, stream, TABLE);
  const chain = async (holder, item) =>
    (await treasury.items({ holder, at: history.seq, limit: 9 }, item)).items.map(({ receiver }) => receiver);
  expect(await chain('party', 'key-2')).toEqual(['party', 'bo', 'ada']);
  expect(await chain('ada', 'key')).toEqual(['party', 'bo', 'ada']);
  expect(await chain('bo', 'key')).toEqual(['bo']);
});

test('splitting loses no coin', async () => {
  expect((await pay(undefined, 'party', 341)).summary).toBe('The party receives 3 thalers 4 shillings 1 orteg.');
  await table.do('SplitMoney', { among: ['ada', 'bo'] });
  await table.asPlayer('ada').do('SplitMoney', { from: 'ada', among: ['ada', 'bo', 'party'], amount: 100 });
  const { party, characters } = await table.state();
  expect([party.money, characters.ada.money, characters.bo.money]).toEqual([34, 104, 203]);
  expect(await table.refusal('SplitMoney', { among: ['ada', 'bo'], amount: 35 })).toMatchObject({
    detail: 'The party has only 3 shillings 4 ortegs, not 3 shillings 5 ortegs. Nothing was moved.',
  });
  expect(await table.refusal('SplitMoney', { among: ['ada', 'bo'], amount: 1 })).toMatchObject({ code: 'not-enough' });
  expect(await table.asPlayer('ada').refusal('SplitMoney', { among: ['ada'] })).toMatchObject({ code: 'gm-only' });
});

test('a campaign names its own coins, in the open', async () => {
  const named = (...own) => ({ settings: { coins: own } });
  const [penny, crown] = [
    { name: 'penny', plural: 'pence', value: 1 },
    { name: 'crown', value: 60 },
  ];
  expect(await table.refusal('ChangeSettings', named(crown))).toMatchObject({ field: 'data.settings.coins' });
  expect((await table.refusal('ChangeSettings', named(penny), undefined, { secret: true })).code).toBe(
    'cannot-be-secret',
  );
  const hidden = await table.do('ChangeSettings', { settings: { bothAddMov: true } }, undefined, { secret: true });
  const amending = { entry: hidden.seq, data: named(penny), reason: 'And the coins' };
  expect((await table.refusal('AmendEntry', amending)).code).toBe('cannot-be-secret');
  await table.do('ChangeSettings', named(penny, crown));
  expect((await pay(undefined, 'ada', 62)).summary).toBe('Ada receives 1 crown 2 pence.');
  expect([0, -101].map((amount) => moneyText(amount, coins, 'en'))).toEqual(['0 ortegs', '−1 thaler 1 orteg']);
  const typed = ['3 Thalers, and 4 shillings', '1 thaler 15ortegs', '3 dollars', '1.5 thalers', '-3 thalers'];
  expect(typed.map((text) => readMoney(text, coins))).toEqual([340, 115, undefined, undefined, undefined]);
});
