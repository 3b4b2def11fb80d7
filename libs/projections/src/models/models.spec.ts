import { jest } from '@jest/globals';
import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf, type TestTable } from '#testing/table';
import { REPORT_NAMES } from '../reports/catalogue.js';
import { PROJECTED } from '../schema/schema.js';
import { VisibleRows } from '../visibility/visible-rows.js';
import { READ_MODELS } from './index.js';
import { FigureRow } from './sheets/rows.js';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 1 },
];
const BLOW = ['Strike', { attacker: { character: 'ada' }, target: 'ogre' }, { attack: [1], defence: [2] }] as const;

/** Secrets are voided before and after they are revealed, across sessions and across batches. */
async function played() {
  const table = await tableOf(duel, { cast: CAST });
  await table.do('StartSession');
  const secrets = [];
  for (let blow = 0; blow < 3; blow++) secrets.push((await table.do(...BLOW, { secret: true })).seq);
  await table.do('VoidEntries', { entries: [secrets[0]], reason: 'A slip' });
  await table.do('RevealEntry', { entry: secrets[0] });
  await table.do('RevealEntry', { entry: secrets[1] });
  await table.do('OpenDispute', { entry: 2, reason: 'Too strong' });
  await table.do('EndSession');
  await table.do('StartSession');
  for (let blow = 0; blow < 200; blow++) await table.do(...BLOW);
  await table.do('VoidEntries', { entries: [secrets[1]], reason: 'Another' });
  await table.do('EndSession');
  return table;
}

function suite(newDatabase: () => Promise<string | undefined>) {
  let table: TestTable;
  let projected: Projected;
  let whole: unknown;

  const everyRow = () =>
    projected.database.read(async (manager) => {
      const rows = {};
      for (const each of PROJECTED) rows[each.name] = (await manager.find(each)).map((r) => JSON.stringify(r)).sort();
      return rows;
    });

  /** As if an earlier version of one model had made its rows. */
  async function outdate(name: string) {
    const [{ models }] = await projected.database.query<any>('SELECT models FROM projections');
    const versions = { ...JSON.parse(models).versions, [name]: 0 };
    await projected.database.query('UPDATE projections SET models = ?', [JSON.stringify({ versions })]);
  }

  beforeAll(async () => {
    table = await played();
    projected = await Projected.of(table, await newDatabase());
    await projected.caughtUp();
    whole = await everyRow();
  });

  afterEach(() => jest.restoreAllMocks());

  test.each(READ_MODELS.map(({ name }) => name))('%s is made again alone, to the same rows', async (name) => {
    const spies = READ_MODELS.map((model) => jest.spyOn(model, 'project'));
    await outdate(name);
    await projected.caughtUp();
    expect(READ_MODELS.filter((_, at) => spies[at].mock.calls.length > 0).map((model) => model.name)).toEqual([name]);
    expect(await everyRow()).toEqual(whole);
  });

  test('a model that is stopped half way is taken up there, even by two processes at once', async () => {
    await outdate('rolls');
    await projected.database.query('UPDATE projected_luck SET rolls = 1');
    const rolls = READ_MODELS.find(({ name }) => name === 'rolls');
    const { project } = rolls;
    const spy = jest.spyOn(rolls, 'project').mockImplementationOnce(project).mockRejectedValueOnce(new Error('Killed'));
    await expect(projected.caughtUp()).rejects.toThrow('Killed');
    spy.mockClear();
    await Promise.all([projected.caughtUp(), new Projected(table, projected.database).caughtUp()]);
    expect(new Set(spy.mock.calls.map(([batch]) => batch.range.after))).toEqual(new Set([200]));
    expect(await everyRow()).toEqual(whole);
  });

  test('the table counts a revealed roll, and its void, once', async () => {
    expect(await projected.report('dice', TABLE)).toMatchObject([{ rolls: 404, voided_rolls: 4 }]);
    expect(await projected.report('dice', GM)).toMatchObject([{ rolls: 406, voided_rolls: 4 }]);
  });

  test('rows that say nothing of who sees them are the GM’s alone', async () => {
    const { database } = projected;
    const { stream } = await table.open();
    const seenBy = (reader) => database.select(new VisibleRows(database, reader).of(stream, FigureRow).select('1'));
    expect(await seenBy(GM)).not.toEqual([]);
    expect(await seenBy(TABLE)).toEqual([]);
  });

  return () => projected;
}

describe('on SQLite', () => {
  const projectedOf = suite(async () => undefined);

  test.each(REPORT_NAMES)(
    'a page of %s is read in order from an index, whatever the campaign’s length',
    async (name) => {
      const { database } = projectedOf();
      const select = jest.spyOn(database, 'select');
      for (const reader of [GM, TABLE]) await projectedOf().report(name, reader, {}, name === 'sheets' ? 3 : 300);
      expect(select).toHaveBeenCalled();
      for (const [query] of select.mock.calls) {
        const [sql, params] = query.getQueryAndParameters();
        const plan = (await database.query<any>(`EXPLAIN QUERY PLAN ${sql}`, params)).map(({ detail }) => detail);
        expect(plan.filter((step) => /^SCAN|AUTOMATIC|TEMP B-TREE FOR ORDER BY/.test(step))).toEqual([]);
      }
    },
  );
});
describeWithPostgres('on PostgreSQL', (cluster) => void suite(() => cluster.newDatabase()));
