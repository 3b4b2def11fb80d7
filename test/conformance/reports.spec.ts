import { parse } from 'csv-parse/sync';
import { History, viewEntry } from '#campaign';
import { sourceOf } from '#ledger';
import { csvOf, REPORT_NAMES, reportColumns, Reports } from '#projections';
import { Chance } from '#testing/chance';
import { describeWithPostgres } from '#testing/postgres';
import { IN_FULL } from '#testing/in-full';
import { GM, Projected, TABLE } from '#testing/projected';
import type { TestTable } from '#testing/table';
import { narrowedToSession } from '../../libs/projections/src/models/moments/narrowed.js';
import { toldOf } from '../../libs/projections/src/recap/recap.js';
import { EVERY_GAME } from './games.js';
import { entriesOf, playAtRandom } from './random-play.js';
import { expectedReports } from './report-oracle.js';

const SEED = Number(process.env.MASTRO_TEST_SEED ?? 3);
const READERS = [
  ['a GM', GM],
  ['the table', TABLE],
] as const;

const tables = new Map<string, Promise<TestTable>>();

async function everyReport(projected: Projected) {
  const reports = [];
  for (const [, reader] of READERS)
    for (const name of REPORT_NAMES) reports.push(await projected.report(name, reader, {}, 1000));
  return reports;
}

/** Every entry as the reader gets it, made with no read model. */
async function viewsOf(table: TestTable, reader): Promise<any[]> {
  const history = new History(table.definition, sourceOf(table.store, (await table.open()).stream));
  const afterwards = { now: await table.state(), voidedBy: () => undefined, memberName: () => 'GM' };
  const views = [];
  for (const entry of entriesOf(table))
    views.push(viewEntry(table.definition, await history.advance(entry), reader, afterwards));
  return views;
}

function suite(games: typeof EVERY_GAME, newDatabase: () => Promise<string | undefined>) {
  describe.each(games)('%s, played at random', (id, ruleSet) => {
    let projected: Projected;
    let table: TestTable;

    beforeAll(async () => {
      if (!tables.has(id)) tables.set(id, playAtRandom(ruleSet, { seed: SEED, commands: IN_FULL ? 700 : 350 }));
      table = await tables.get(id);
      projected = await Projected.of(table, await newDatabase());
      const chance = new Chance(SEED);
      for (let seq = 1; seq < entriesOf(table).length; seq += chance.between(1, 40)) await projected.caughtUp(seq);
    });

    test('the audit finds no difference between rows projected bit by bit and all at once', async () => {
      expect(await projected.projector.differences(await projected.caughtUp())).toEqual([]);
    });

    test('what came to each holder, less what left, is what the sheets have', async () => {
      const { party, characters } = await table.state();
      const rest: Record<string, number> = {};
      const add = (holder, what, units) =>
        holder && (rest[`${holder} ${what}`] = (rest[`${holder} ${what}`] ?? 0) + units);
      for (const [holder, { money, items }] of Object.entries<any>({ ...characters, party })) {
        add(holder, 'money', money);
        for (const { quantity = 1 } of items) add(holder, 'items', quantity);
      }
      for (const { giver, receiver, amount, quantity } of await projected.report('transfers')) {
        add(giver, amount ? 'money' : 'items', amount ?? quantity);
        add(receiver, amount ? 'money' : 'items', -(amount ?? quantity));
      }
      expect(Object.entries(rest).filter(([, units]) => units !== 0)).toEqual([]);
    });

    describe.each(READERS)('for %s', (_who, reader) => {
      test('each report holds what stands, and no more', async () => {
        const expected = await expectedReports(table, reader);
        for (const name of ['sessions', 'sheets', 'rolls', 'disputes']) expect(expected[name]).not.toEqual([]);
        for (const [name, rows] of Object.entries(expected))
          expect({ [name]: await projected.report(name as never, reader) }).toMatchObject({ [name]: rows });
      });

      test('dice adds up the rolls, whether it is kept or worked out', async () => {
        const rolls = (await projected.report('rolls', reader)).filter(({ total }) => total !== null);
        const dice = await projected.report('dice', reader, {}, 1);
        const sum = (rows, column) => rows.reduce((all, row) => all + row[column], 0);
        expect([sum(dice, 'rolls'), sum(dice, 'total'), sum(dice, 'voided_rolls')]).toEqual([
          rolls.length,
          sum(rolls, 'total'),
          sum(rolls, 'voided'),
        ]);
        expect(sum(dice, 'expected')).toBeCloseTo(sum(rolls, 'expected'), 4);
        expect(await projected.report('dice', reader, { after: 0 }, 1)).toEqual(dice);
      });

      test('the running totals add up the rolls and the entries', async () => {
        const read = (name, filter = {}) => projected.report(name, reader, filter, 1000);
        const sums = (rows, keys: string[], amount) => {
          const totals = {};
          for (const row of rows) {
            const key = keys.map((column) => row[column]).join();
            totals[key] = (totals[key] ?? 0) + (row[amount] ?? 1);
          }
          return totals;
        };
        const [rolls, entries] = [(await read('rolls')).filter(({ total }) => total !== null), await read('entries')];
        for (const [name, keys] of [
          ['character_luck', ['character', 'source']],
          ['session_luck', ['session', 'character', 'source']],
        ] as [string, string[]][])
          expect(sums(await read(name), keys, 'total')).toEqual(sums(rolls, keys, 'total'));
        const lines = (rows) => rows.map((row) => JSON.stringify(row)).sort();
        expect(lines(await read('faces'))).toEqual(lines(await read('faces', { after: 0 })));
        const [spotlight, counted] = [await read('attendance'), sums(entries, ['session', 'character'], 'one')];
        expect(spotlight.map((row) => row.entries)).toEqual(
          spotlight.map(({ session, character }) => counted[`${session},${character}`] ?? 0),
        );
        expect(sums(entries, ['session'], 'one')).toMatchObject(sums(await read('sessions'), ['session'], 'entries'));
      });

      test.each(REPORT_NAMES)('%s is the same as JSON, as CSV and in its view', async (name) => {
        const rows = await projected.report(name, reader, {}, 1000);
        const columns = reportColumns(name).map(([column]) => column);
        let csv = '';
        const pages = new Reports(projected.database).pages(await table.open(), reader, name, {});
        for await (const text of csvOf(columns, pages)) csv += text;
        const cell = (value) =>
          typeof value === 'string' ? value.replace(/^[=+\-@\t\r]/, "'$&") : String(value ?? '');
        expect(parse(csv, { bom: true })).toEqual([columns, ...rows.map((row) => Object.values(row).map(cell))]);

        const view = await projected.database.query<any>(`SELECT * FROM ${reader.isGm ? 'gm_' : ''}report_${name}`);
        const flags = reportColumns(name).filter(([, type]) => type === 'flag');
        const flagsOf = (row) => Object.fromEntries(flags.map(([column]) => [column, Boolean(row[column])]));
        const lines = (all) => all.map((row) => JSON.stringify({ ...row, ...flagsOf(row) })).sort();
        expect(lines(view)).toEqual(lines(rows));
      });

      test('the timeline’s filters and the histories find what the entries show', async () => {
        const views = (await viewsOf(table, reader)).filter(({ redacted }) => !redacted);
        const seqsOf = (matches) => views.filter(matches).map(({ seq }) => seq);
        const campaign = await projected.caughtUp();
        for (const character of Object.keys(campaign.history.state.characters).slice(0, 6)) {
          const isAbout = ({ characters, changes }) =>
            characters.some((each) => each.id === character) || changes.some((each) => each.character === character);
          expect(await projected.timeline({ character }, reader)).toEqual(seqsOf(isAbout));
          expect(await projected.timeline({ character, event: 'DamageTaken', order: 'desc' }, reader)).toEqual(
            seqsOf((view) => isAbout(view) && view.events.some(({ type }) => type === 'DamageTaken')).reverse(),
          );
          const { items } = await projected.models.history(campaign, reader, character, { limit: 100_000 });
          const shown = new Set(seqsOf(() => true));
          expect(items.filter(({ seq }) => shown.has(seq)).map((item) => ({ ...item, character }))).toEqual(
            JSON.parse(
              JSON.stringify(
                views.flatMap(({ seq, changes }) =>
                  changes.filter((each) => each.character === character).map((each) => ({ seq, ...each })),
                ),
              ),
            ),
          );
        }
        expect(await projected.timeline({ session: 2, event: 'SessionStarted' }, reader)).toEqual(
          seqsOf(({ session, events }) => session === 2 && events.some(({ type }) => type === 'SessionStarted')),
        );
      });

      test('each session has a recap that fits in a chat', async () => {
        for (const { number } of await projected.models.sessions(await projected.caughtUp(), GM)) {
          const { markdown } = await projected.recap(number, reader);
          expect(markdown.length).toBeLessThanOrEqual(2000);
          expect(markdown).not.toMatch(/undefined|NaN|\[object/);
        }
      });
    });

    test('entries and recaps read the same when only the characters who take part are loaded', async () => {
      const [campaign, whole] = [await projected.caughtUp(), await viewsOf(table, GM)];
      const afterwards = { now: await table.state(), voidedBy: () => undefined, memberName: () => 'GM' };
      const source = sourceOf(table.store, campaign.stream);
      for (let first = 1; first < whole.length; first += 30) {
        const seqs = whole.slice(first - 1, first + 29).map(({ seq }) => seq);
        const views = [];
        for await (const each of projected.models.transitions(campaign, seqs, new History(table.definition, source)))
          views.push(viewEntry(table.definition, each, GM, afterwards));
        expect(views).toEqual(whole.slice(first - 1, first + 29));
      }
      const marks = { starred: new Set<number>(), threadTitles: new Map() };
      for (const session of await projected.models.sessions(campaign, GM)) {
        const narrowed = await narrowedToSession(projected.database, campaign, session);
        expect(await toldOf(narrowed, GM, session, marks)).toEqual(await toldOf(campaign, GM, session, marks));
      }
    });

    test('a rebuild gives the same reports', async () => {
      const before = await everyReport(projected);
      await projected.rebuild();
      expect(await everyReport(projected)).toEqual(before);
    });
  });
}

describe('on SQLite', () => suite(EVERY_GAME, async () => undefined));
// The SQL is the same for every game.
describeWithPostgres('on PostgreSQL', (cluster) => suite(EVERY_GAME.slice(0, 1), () => cluster.newDatabase()));
