import { makeReportLogin, PROJECTIONS_SCHEMA } from '#projections';
import { gameOf } from '#testing/dispari';
import { describeWithPostgres } from '#testing/postgres';
import { Projected } from '#testing/projected';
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

  test('a time that PostgreSQL cannot hold is NULL, and fails no view', async () => {
    const table = await gameOf();
    const times = [
      '0000-06-01T00:00:00.000Z',
      '-000001-12-31T23:00:00.000Z',
      '+010000-01-01T04:00:00.000Z',
      '2026-03-07T20:00:00.000Z',
    ];
    for (let n = 0; n < times.length; n++) await table.do('RollDice', { notation: 'd6' });
    const projected = await Projected.of(table, await cluster.newDatabase());
    await projected.caughtUp();
    for (const [index, time] of times.entries())
      await projected.database.query('UPDATE projected_entries SET played_at = ? WHERE seq = ?', [time, index + 2]);
    const rows = await projected.database.query<any>('SELECT played_at FROM report_rolls ORDER BY seq');
    expect(rows.map(({ played_at }) => played_at?.toISOString())).toEqual([undefined, undefined, undefined, times[3]]);
  });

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
