import { setImmediate as nextTurn } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { StoreUnavailable } from '#ledger';
import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { Projected } from '#testing/projected';
import { tableOf } from '#testing/table';
import { eventually } from '#testing/waiting';
import { PROJECTED } from './schema/schema.js';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'bo', name: 'Bo', might: 1 },
];
const BLOW = ['Strike', { attacker: { character: 'ada' }, target: 'bo' }, { attack: [1], defence: [2] }] as const;

/** Holds up the next call of a method: `reached` resolves when it comes, and `release` lets it go on. */
function hold(target, method: string) {
  const original = target[method];
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  const reached = new Promise<void>((resolve) => {
    target[method] = async (...args) => {
      target[method] = original;
      resolve();
      await released;
      return original.apply(target, args);
    };
  });
  return { reached, release };
}

/** Wakes the projector and skips the time for which it gathers entries. */
function wakeNow(projector, campaign) {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask', 'performance', 'Date'] });
  projector.wake(campaign);
  jest.runOnlyPendingTimers();
  jest.useRealTimers();
}

function suite(newDatabase: () => Promise<string | undefined>) {
  async function played(blows: number) {
    const table = await tableOf(duel, { cast: CAST });
    for (let blow = 0; blow < blows; blow++) await table.do(...BLOW);
    const projected = await Projected.of(table, await newDatabase());
    const count = async (from: string) =>
      (await projected.database.query<any>(`SELECT count(*) AS n FROM ${from}`))[0].n;
    return { table, projected, count, another: () => new Projected(table, projected.database) };
  }

  test('the entities describe the tables that the migrations make', async () => {
    const { projected } = await played(0);
    await projected.database.read(async (manager) => {
      for (const { tableName, columns } of PROJECTED.map((entity) => manager.dataSource.getMetadata(entity))) {
        const made = (await manager.queryRunner.getTable(tableName)).columns;
        expect(made.map((each) => [each.name, each.isNullable, each.isPrimary]).sort()).toEqual(
          columns.map((each) => [each.databaseName, each.isNullable, each.isPrimary]).sort(),
        );
      }
    });
  });

  test('a wake is enough, and closing finishes what is waiting', async () => {
    const { table, projected, count } = await played(2);
    wakeNow(projected.projector, await table.open());
    await eventually(async () => expect(await count('report_damage')).toBe(2));
    const { history } = await table.open();
    const { seq } = await table.do(...BLOW);
    const campaign = await table.open();
    projected.projector.wake(campaign, [await history.fork().advance(await campaign.history.entry(seq))]);
    expect(projected.projector.lag()).toBe(1);
    await projected.projector.close();
    expect([await count('report_damage'), projected.projector.lag(), projected.errors]).toEqual([3, 0, []]);
  });

  test('closing waits for work that a read has overtaken', async () => {
    const { table, projected } = await played(2);
    const { database, projector } = projected;
    const readsWrite = hold(database, 'write');
    const read = projected.caughtUp();
    await readsWrite.reached;
    // The wake's work queues behind the read's, and so starts only once the read has done it all.
    wakeNow(projector, await table.open());
    const query = database.query.bind(database);
    const wakesQuery = { look: query };
    const held = hold(wakesQuery, 'look');
    database.query = (...args) => (projector.lag() === 0 ? wakesQuery.look(...args) : query(...args));
    readsWrite.release();
    await Promise.all([read, held.reached]);

    const closing = projector.close().then(() => 'closed');
    expect(await Promise.race([closing, nextTurn('waiting')])).toBe('waiting');
    held.release();
    expect([await closing, projected.errors]).toEqual(['closed', []]);
  });

  test('projectors that race each other and two rebuilds count every entry once', async () => {
    const { table, projected, count, another } = await played(450);
    await Promise.all([projected.caughtUp(), another().caughtUp(), another().rebuild(), another().rebuild()]);
    expect([await count('projections'), await count('projected_damage')]).toEqual([1, 450]);
    expect(await projected.report('dice')).toMatchObject([{ rolls: 900, total: 1350 }]);
    const snapshot = await projected.snapshots.of((await table.open()).stream).latest(453);
    expect(snapshot).toMatchObject({ seq: 400, state: { characters: { bo: { harm: 397 } } } });
  });

  test('a rebuild shows readers no gap, and does not lose what is played meanwhile', async () => {
    const { table, projected, count, another } = await played(250);
    await projected.caughtUp();
    const head = await table.store.find(table.id);
    await table.do(...BLOW);
    await projected.caughtUp();
    const seen = [];
    await another().projector.rebuild(head, () => seen.push(count('report_damage')));
    expect(new Set([...(await Promise.all(seen)), await count('report_damage')])).toEqual(new Set([251]));
  });

  test.each([
    ['of another version', `version = '0.0'`],
    ['whose checkpoint is not in the chain', `hash = 'other'`],
    ['whose checkpoint is behind and not in the chain', `seq = 2`],
    ['whose checkpoint is past the head', `seq = 99, hash = 'other'`],
  ])('read models %s are made again', async (_what, damage) => {
    const { projected, count } = await played(3);
    await projected.caughtUp();
    await projected.database.query('UPDATE projected_damage SET amount = 9');
    await projected.database.query(`UPDATE projections SET ${damage}`);
    expect((await projected.report('damage')).map(({ amount }) => amount)).toEqual([1, 1, 1]);
    expect(await count('projected_damage')).toBe(3);
  });

  test('a rebuild that is cut short leaves the snapshots, and missing ones come back', async () => {
    const { projected } = await played(450);
    const { stream } = await projected.caughtUp();
    const { snapshots, projector } = projected;
    const before = await snapshots.of(stream).latest(300);
    const cutShort = () => {
      throw new Error('Killed');
    };
    await expect(projected.rebuild(cutShort)).rejects.toThrow('Killed');
    expect(await snapshots.seqs(stream)).toEqual([100, 200, 300, 400]);

    await projected.database.query('DELETE FROM snapshots WHERE seq <> 200');
    projector.catchUpJob.start();
    await eventually(async () => expect(await snapshots.seqs(stream)).toEqual([100, 200, 300, 400]));
    await projector.close();
    expect(await snapshots.of(stream).latest(300)).toEqual(before);
  });

  test('says why it is behind for as long as it is', async () => {
    const { projected } = await played(1);
    const { database, projector } = projected;
    const write = database.write.bind(database);
    database.write = () => Promise.reject(new StoreUnavailable('The database is away.'));
    await expect(projected.caughtUp()).rejects.toThrow(StoreUnavailable);
    expect(await projector.problem()).toMatch(/behind.*The database is away/);
    database.write = write;
    expect([await projector.problem(), projector.lag()]).toEqual([undefined, 0]);
  });

  test('a correction that reaches far back is followed by a snapshot', async () => {
    const { table, projected } = await played(120);
    const { seq } = await table.do('VoidEntries', { entries: [4], reason: 'Never happened' });
    const { stream } = await projected.caughtUp();
    expect(await projected.snapshots.of(stream).latest(seq)).toMatchObject({
      seq,
      state: { characters: { bo: { harm: 119 } } },
    });
    expect(await projected.models.voidedBy(stream, [4, 5])).toEqual(new Map([[4, seq]]));
  });

  test('a deleted campaign leaves no row, and a late wake brings none back', async () => {
    const { table, projected, count } = await played(110);
    const campaign = await projected.caughtUp();
    await table.store.remove(campaign);
    await projected.projector.forget(campaign.stream);
    projected.projector.wake(campaign);
    await projected.projector.close();
    for (const name of ['projections', 'projected_entries', 'projected_luck', 'snapshots'])
      expect(await count(name)).toBe(0);
    expect([projected.errors, projected.projector.lag()]).toEqual([[], 0]);
  });
}

describe('on SQLite', () => suite(async () => undefined));
describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));
