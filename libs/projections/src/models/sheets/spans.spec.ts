import { submit } from '#scribe';
import { duel } from '#testing/duel';
import { GM, Projected } from '#testing/projected';
import { tableOf } from '#testing/table';

const SESSIONS = 350;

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

  const { database } = projected;
  const insertMany = database.insertMany.bind(database);
  database.insertMany = (manager, name, ...rest) =>
    name === 'projected_entries' ? Promise.reject(new Error('Killed')) : insertMany(manager, name, ...rest);
  await expect(projected.caughtUp()).rejects.toThrow('Killed');
  database.insertMany = insertMany;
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
