import { makeReportLogin, PROJECTIONS_SCHEMA } from '#projections';
import { describeWithPostgres } from '#testing/postgres';
import { opener } from './opening.js';

const open = opener();

class Later1700000009000 {
  up = (runner) => runner.query('CREATE TABLE later AS SELECT 1 AS one, 2 AS two');
  down = (runner) => runner.query('DROP TABLE later');
}

const withView = (columns: string) => ({
  entities: [],
  migrations: [Later1700000009000],
  views: async () => [{ name: 'of_later', select: `SELECT ${columns} FROM later` }],
});

function suite(place: () => Promise<object>) {
  test('a view may use the latest migration’s table, and follows its definition with no migration', async () => {
    const where = await place();
    const rowsWith = async (columns: string) =>
      (await open.database({ ...where, schemas: [withView(columns)] })).query('SELECT * FROM of_later');
    expect(await rowsWith('one')).toEqual([{ one: 1 }]);
    expect(await rowsWith('one, two')).toEqual([{ one: 1, two: 2 }]);
  });
}

describe('on SQLite', () => suite(async () => ({ file: open.newFile() })));

describeWithPostgres('on PostgreSQL', (cluster) => {
  suite(async () => ({ url: await cluster.newDatabase() }));

  test('a report login keeps a view that changes, gains a new one, and gains no GM’s view', async () => {
    const url = await cluster.newDatabase();
    const database = await open.database({ url, schemas: [PROJECTIONS_SCHEMA] });
    await makeReportLogin(database, 'views_reader', 'only-for-tests');
    await database.query(`COMMENT ON VIEW report_damage IS 'another definition'`);
    await database.query('CREATE VIEW a_users_own AS SELECT * FROM report_damage');
    await database.query('DROP VIEW report_loot, gm_report_loot');
    await open.database({ url, schemas: [PROJECTIONS_SCHEMA] });
    const login = cluster.url(new URL(url).pathname.slice(1), 'views_reader:only-for-tests');
    expect(await cluster.query(login, 'SELECT 1 FROM report_damage, report_loot')).toEqual([]);
    await expect(cluster.query(login, 'SELECT 1 FROM gm_report_loot')).rejects.toThrow(/permission denied/);
  });
});
