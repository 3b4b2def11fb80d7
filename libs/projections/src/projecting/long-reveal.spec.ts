import { submit } from '#scribe';
import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 1 },
];
const REPORTS = ['sessions', 'entries', 'dice', 'faces', 'character_luck', 'session_luck'] as const;

function suite(newDatabase: () => Promise<string | undefined>) {
  test('revealing thousands of entries at once gives the table the GM’s reports, even if it is cut short', async () => {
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
    await send('VoidEntries', { entries: [20, 1500], reason: 'Cocked' });
    const projected = await Projected.of(table, await newDatabase());
    const reportsOf = (reader) => Promise.all(REPORTS.map((name) => projected.report(name, reader, {}, 1000)));
    const [gm, before] = [await reportsOf(GM), await reportsOf(TABLE)];
    for (const [index, report] of before.entries()) expect(report).not.toEqual(gm[index]);

    // These are projected with it, as the entries before and after a reveal usually are.
    await roll(0);
    await send('RevealEntry', { entry: 9 });
    const { seq } = (await table.open()).history;
    await send('RevealEntry', { upTo: seq });
    await send('VoidEntries', { entries: [21], reason: 'Cocked too' });
    await roll(1);
    const { database, projector } = projected;
    const write = database.write.bind(database);
    let writes = 0;
    database.write = (...args) => (++writes === 12 ? Promise.reject(new Error('Killed')) : write(...args));
    await expect(projected.caughtUp()).rejects.toThrow('Killed');
    expect(await projector.reached(await table.open())).toBe(seq);

    expect(await reportsOf(TABLE)).toEqual(await reportsOf(GM));
    expect(await projector.differences(await projected.caughtUp())).toEqual([]);
  });
}

describe('on SQLite', () => suite(async () => undefined));
describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));
