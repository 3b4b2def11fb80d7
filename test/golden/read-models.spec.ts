import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECTIONS_SCHEMA } from '#projections';
import { openDatabase, sqliteDriver } from '#store-sql';
import { folder, mastro, ROOT } from '#testing/server';

/** The rows of every view in a file, as a dashboard reads them. */
function viewsIn(file: string) {
  const connection = new (sqliteDriver())(file);
  const names = connection.prepare(`SELECT name FROM sqlite_schema WHERE type = 'view'`).pluck().all();
  const views = Object.fromEntries(names.map((name) => [name, connection.prepare(`SELECT * FROM ${name}`).all()]));
  connection.close();
  return views;
}

test('the golden database’s views give the same rows once it is migrated, and once it is rebuilt', async () => {
  const data = folder();
  const file = join(data, 'mastro.sqlite');
  copyFileSync(join(ROOT, 'test', 'golden', 'files', 'database.sqlite'), file);
  const released = viewsIn(file);
  expect(released.gm_report_rolls).not.toEqual([]);

  await (await openDatabase({ file, schemas: [PROJECTIONS_SCHEMA] })).close();
  expect(viewsIn(file)).toMatchObject(released);
  expect(await mastro('rebuild', '--data', data)).toMatchObject({ status: 0 });
  // The release listed no loot for this game, which was wrong: the GM gave the party an item.
  expect(released.report_loot).toEqual([]);
  const loot = [{ item_name: expect.any(String) }];
  expect(viewsIn(file)).toMatchObject({ ...released, report_loot: loot, gm_report_loot: loot });
});
