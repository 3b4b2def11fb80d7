import { duel } from '#testing/duel';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';
import { Reports } from '../index.js';

// SQLite plans by fixed statistics, so these are the plans of any campaign, however long.

let projected: Projected;
let campaign;

beforeAll(async () => {
  const table = await tableOf(duel, { cast: [{ name: 'Ada', might: 2 }] });
  await table.do('StartSession');
  await table.do('EndSession');
  projected = await Projected.of(table);
  campaign = await projected.caughtUp();
});

async function plansOf(read: () => Promise<unknown>) {
  const { database } = projected;
  const [query, steps] = [database.query.bind(database), []];
  database.query = async (sql, params) => {
    steps.push(...(await query(`EXPLAIN QUERY PLAN ${sql}`, params)).map(({ detail }) => detail));
    return query(sql, params);
  };
  await read().finally(() => (database.query = query));
  expect(steps).not.toEqual([]);
  return steps;
}

/** The steps that go through all of a campaign's rows in some table. */
const whole = (steps) => steps.filter((step) => /^SCAN (?!json_each)|\(projection=\?\)$/.test(step));

describe.each([
  ['a GM', GM],
  ['the table', TABLE],
])('for %s', (_, reader) => {
  const page = (name, filter) =>
    new Reports(projected.database).page(campaign, reader, name, { limit: 100, ...filter });

  test.each(['damage', 'tests', 'advancement', 'loot', 'rolls', 'entries'])(
    'one session’s %s are found by index',
    async (name) => {
      expect(whole(await plansOf(() => page(name, { session: 1 })))).toEqual([]);
    },
  );

  test.each([{}, { session: 1 }, { cursor: '1.ada.0' }, { character: 'ada' }])(
    'a page of sheets is read in its order: %j',
    async (filter) => {
      const steps = await plansOf(() => page('sheets', filter));
      expect(steps.filter((step) => step.includes('FOR ORDER BY'))).toEqual([]);
      expect(whole(steps).filter((step) => !/^SEARCH (s|who) /.test(step))).toEqual([]);
    },
  );

  test('sessions and their late entries are found by index', async () => {
    const { models } = projected;
    expect(whole(await plansOf(() => models.sessionsOf(campaign.stream, [2, 3])))).toEqual([]);
    expect(await plansOf(() => models.sessions(campaign, reader))).toContainEqual(
      expect.stringContaining('session=? AND seq>?'),
    );
  });
});
