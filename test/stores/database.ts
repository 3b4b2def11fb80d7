import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { NewerFormat, StoreUnavailable } from '#ledger';
import { type Database, type DatabaseOptions, diceKeyOf } from '#store-sql';
import { opener } from './opening.js';

class Tally1800000000000 {
  async up(runner) {
    await runner.query('CREATE TABLE tally (name text NOT NULL, count integer NOT NULL, flag boolean)');
  }
}
const schemas = [{ entities: [], migrations: [Tally1800000000000] }];

/** What SQLite and PostgreSQL must do alike. `fresh` names a new, empty database each time. */
export function behavesAsADatabase(open: ReturnType<typeof opener>, fresh: () => Promise<DatabaseOptions>) {
  let database: Database;
  beforeAll(async () => void (database = await open.database({ ...(await fresh()), schemas })));
  const count = (manager, name: string, value = 1) =>
    database.insertMany(manager, 'tally', ['name', 'count'], [[name, value]]);
  const counted = (name: string) => database.query('SELECT count FROM tally WHERE name = ? ORDER BY count', [name]);

  test('migrates once and makes one dice key when several start at once', async () => {
    const options = { ...(await fresh()), schemas };
    const keys = await Promise.all([1, 2, 3, 4].map(async () => diceKeyOf(await open.database(options))));
    expect(new Set(keys)).toEqual(new Set([expect.stringMatching(/^[0-9a-f]{64}$/)]));
    const counts = await (
      await open.database(options)
    ).query<any>('SELECT count(*) AS n FROM migrations GROUP BY name');
    expect(new Set(counts.map(({ n }) => n))).toEqual(new Set([1]));
    expect(await diceKeyOf(database)).not.toBe(keys[0]);
  });

  test('refuses a database that a newer build has upgraded', async () => {
    const options = await fresh();
    await open.database({ ...options, schemas });
    await expect(open.database(options)).rejects.toThrow(NewerFormat);
  });

  test('leaves nothing of a migration that fails', async () => {
    class Broken1800000000001 {
      up = () => Promise.reject(new Error('Half way.'));
    }
    const options = await fresh();
    const broken = [...schemas, { entities: [], migrations: [Broken1800000000001] }];
    await expect(open.database({ ...options, schemas: broken })).rejects.toThrow('Half way.');
    expect(await (await open.database({ ...options, schemas })).query('SELECT * FROM tally')).toEqual([]);
  });

  test('rolls back a failed transaction and none that overlaps it', async () => {
    const name = randomUUID();
    const write = (value: number) =>
      database.write(
        async (manager) => {
          await count(manager, name, value);
          await nextTurn();
          if (value % 2) throw new Error('Odd.');
        },
        { durable: value < 3 },
      );
    await Promise.allSettled([1, 2, 3, 4].map(write));
    expect(await counted(name)).toEqual([{ count: 2 }, { count: 4 }]);
  });

  test('never shows a reader what is then rolled back', async () => {
    const name = randomUUID();
    let seen: Promise<unknown> | undefined;
    const failing = database.write(async (manager) => {
      await count(manager, name);
      seen = counted(name);
      await nextTurn();
      throw new Error('Undone.');
    });
    await expect(failing).rejects.toThrow('Undone.');
    expect(await seen).toEqual([]);
  });

  test('takes many rows, booleans and question marks, and sums to numbers', async () => {
    const rows = Array.from({ length: 12_000 }, (_, n) => ['why?', 1, n === 0]);
    await database.write((manager) => database.insertMany(manager, 'tally', ['name', 'count', 'flag'], rows));
    const sum = `SELECT sum(count) AS total FROM tally WHERE name = 'why?' AND flag = ?`;
    expect(await database.query(sum, [false])).toEqual([{ total: 11_999 }]);
    const bump = 'UPDATE tally SET count = 7 WHERE flag = ? RETURNING count';
    expect(await database.write((manager) => database.run(manager, bump, [true]))).toEqual([{ count: 7 }]);
  });

  test('does not pass off a mistake in a statement as an outage', async () => {
    await expect(database.query('SELECT * FROM nowhere')).rejects.not.toBeInstanceOf(StoreUnavailable);
  });

  test('is unavailable once closed', async () => {
    const closed = await open.database(await fresh());
    await closed.close();
    await expect(closed.ping()).rejects.toThrow(StoreUnavailable);
    await expect(closed.write(async () => {})).rejects.toThrow(StoreUnavailable);
  });
}
