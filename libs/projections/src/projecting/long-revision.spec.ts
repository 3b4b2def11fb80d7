import { submit } from '#scribe';
import { duel } from '#testing/duel';
import { IN_FULL } from '#testing/in-full';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 1 },
];
const REPORTS = ['sessions', 'entries', 'dice', 'faces', 'character_luck', 'session_luck'] as const;

/** Three sessions of 750 rolls each, two thirds of them secret. */
async function longCampaign() {
  const table = await tableOf(duel, { cast: CAST });
  const send = (type, data = {}, secret = false) =>
    table.scribe.write(table.id, (draft) => submit(draft, { body: { type, data, secret }, sender: table.sender }));
  const roll = (n: number) => send('RollDice', { notation: 'd6', character: n % 3 ? 'ada' : 'ogre' }, n % 3 !== 1);
  for (let session = 1; session <= 3; session++) {
    await send('StartSession');
    await send('ChangeSession', { session, title: `Secret ${session}` }, true);
    await Promise.all(Array.from({ length: 750 }, (_, n) => roll(n)));
    await send('EndSession');
  }
  return { table, send, roll, head: async () => (await table.open()).history.seq };
}

const reportsOf = (projected: Projected, reader) =>
  Promise.all(REPORTS.map((name) => projected.report(name, reader, {}, 1000)));

/** Catches up until that many transactions have begun, and gives the checkpoint that is left. */
async function killedAt(projected: Projected, transaction: number) {
  const { database, projector, table } = projected;
  const write = database.write.bind(database);
  let writes = 0;
  database.write = (...args) => (++writes === transaction ? Promise.reject(new Error('Killed')) : write(...args));
  await expect(projected.caughtUp()).rejects.toThrow('Killed');
  return projector.reached(await table.open());
}

function suite(newDatabase: () => Promise<string | undefined>) {
  test('revealing thousands of entries at once gives the table the GM’s reports, even if it is cut short', async () => {
    const { table, send, roll, head } = await longCampaign();
    await send('VoidEntries', { entries: [20, 1500], reason: 'Cocked' });
    const projected = await Projected.of(table, await newDatabase());
    const [gm, before] = [await reportsOf(projected, GM), await reportsOf(projected, TABLE)];
    for (const [index, report] of before.entries()) expect(report).not.toEqual(gm[index]);

    // These are projected with it, as the entries before and after a reveal usually are.
    await roll(0);
    await send('RevealEntry', { entry: 9 });
    const seq = await head();
    await send('RevealEntry', { upTo: seq });
    await send('VoidEntries', { entries: [21], reason: 'Cocked too' });
    await roll(1);
    expect(await killedAt(projected, 12)).toBe(seq);

    expect(await reportsOf(projected, TABLE)).toEqual(await reportsOf(projected, GM));
    expect(await projected.projector.differences(await projected.caughtUp())).toEqual([]);
  });

  test('voiding entries all over a campaign, and undoing that, counts each once, even if it is cut short', async () => {
    const { table, send, head } = await longCampaign();
    const projected = await Projected.of(table, await newDatabase());
    const figures = async () => ({
      entries: (await projected.report('sessions')).map(({ entries }) => entries),
      voided: (await projected.report('dice')).map((row) => row.voided_rolls),
      luck: await projected.report('session_luck'),
    });
    const before = await figures();
    expect(before).toMatchObject({ entries: [753, 753, 753], voided: [0] });

    const entries = [0, 753, 1506].flatMap((start) => Array.from({ length: 20 }, (_, n) => start + 10 + 35 * n));
    await send('VoidEntries', { entries, reason: 'Cocked' });
    const voiding = await head();
    expect(await killedAt(projected, 3)).toBe(voiding - 1);
    expect(await figures()).toEqual({ ...before, entries: [733, 733, 733], voided: [60] });

    await send('UndoEntry', { entry: voiding });
    expect(await killedAt(projected, 6)).toBe(voiding);
    expect(await figures()).toEqual(before);
    expect(await projected.projector.differences(await projected.caughtUp())).toEqual([]);
  });
}

test('a long chain of amendments is read about once', async () => {
  const table = await tableOf(duel);
  await table.do('AdvanceTime', { minutes: 1 });
  for (let seq = 3; seq <= 400; seq++)
    await table.do('AmendEntry', { entry: seq - 1, data: { minutes: seq }, reason: 'Longer' });
  const projected = await Projected.of(table);
  let read = 0;
  for (const method of ['read', 'corrections']) {
    const whole = table.store[method].bind(table.store);
    table.store[method] = (...args) => whole(...args).then((rows) => ((read += rows.length), rows));
  }
  await projected.caughtUp();
  expect(read).toBeGreaterThanOrEqual(400);
  expect(read).toBeLessThan(2000);
});

describe('on SQLite', () => suite(async () => undefined));
if (IN_FULL) describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));
