import { submit } from '#scribe';
import { duel } from '#testing/duel';
import { GM, Projected } from '#testing/projected';
import { tableOf } from '#testing/table';

const SESSIONS = 350;

/** Catches up, but for the transaction that would move the checkpoint. */
async function cutShort(projected: Projected) {
  const { database } = projected;
  const insertMany = database.insertMany.bind(database);
  database.insertMany = (manager, name, ...rest) =>
    name === 'projected_entries' ? Promise.reject(new Error('Killed')) : insertMany(manager, name, ...rest);
  await expect(projected.caughtUp()).rejects.toThrow('Killed');
  database.insertMany = insertMany;
}

/** Ada gets a coin in each session, so voiding the first changes all her sheets. That is cut short before its last write. */
async function halfCorrected() {
  const table = await tableOf(duel, { cast: [{ id: 'ada', name: 'Ada', might: 1 }] });
  const send = (type, data = {}) =>
    table.scribe.write(table.id, (draft) => submit(draft, { body: { type, data }, sender: table.sender }));
  const gift = { to: [{ character: 'ada', money: 1 }] };
  const session = () => [send('StartSession'), send('Transfer', gift), send('EndSession')];
  const [, first] = (await Promise.all(Array.from({ length: SESSIONS }, session).flat())) as any[];
  const projected = await Projected.of(table);
  const before = await projected.caughtUp();
  const rows = () => projected.database.query('SELECT session, digest FROM projected_sheets ORDER BY session');
  const whole = await rows();
  await table.do('VoidEntries', { entries: [first.transition.entry.seq], reason: 'Never given' });

  await cutShort(projected);
  expect(await projected.projector.reached(before)).toBe(before.history.seq);
  expect(await rows()).not.toEqual(whole);
  return { table, projected, before };
}

test('a correction of many sheets is written in steps, and one that was cut short is finished', async () => {
  const { projected } = await halfCorrected();
  const money = (await projected.report('sheets', GM, {}, 1000)).filter(({ field }) => field === 'money');
  expect(money.map(({ value }) => value)).toEqual(Array.from({ length: SESSIONS }, (_, coins) => coins));
});

test('an audit that meets such steps does not take them for tampering', async () => {
  const { table, projected, before } = await halfCorrected();
  const heads = [before];
  const latest = async () => heads.shift() ?? table.open();
  expect(await projected.projector.differences(before, undefined, latest)).toEqual([]);
});

test('projectors that take up such steps together make each row once', async () => {
  const { table, projected } = await halfCorrected();
  await Promise.all([1, 2, 3].map(() => new Projected(table, projected.database).caughtUp()));
  expect(await projected.projector.differences(await table.open())).toEqual([]);
});

test('a projector that read the rows before another’s steps does not commit what it made of them', async () => {
  const { table, projected } = await halfCorrected();
  const { seq: theVoid } = (await projected.caughtUp()).history;
  await table.do('UndoEntry', { entry: theVoid });
  const { seq: theUndo } = (await table.open()).history;
  await table.do('UndoEntry', { entry: theUndo });

  // This one takes both entries together, which leave the rows as they are. The other has heard only of the first.
  const { database } = projected;
  const slow = Object.create(database);
  slow.write = async (...args) => {
    delete slow.write;
    const caughtUp = projected.caughtUp.bind(projected, theUndo);
    await cutShort({ database, caughtUp } as any);
    return database.write(...(args as [any]));
  };
  await new Projected(table, slow).caughtUp();
  expect(await projected.projector.differences(await table.open())).toEqual([]);
});
