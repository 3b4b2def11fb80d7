import { once } from 'node:events';
import { buffer, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf, type TestTable } from '#testing/table';
import { MOST_SORTS } from '../models/rolls/tally.js';
import { wallClock } from './local-times.js';
import { Reports } from './reports.js';
import { type Sheet, workbookOf } from './workbook.js';

const CAST = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'bo', name: 'Bo', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 1 },
];
const secret = { secret: true };

const columns = (rows, ...names: string[]) => rows.map((row) => names.map((name) => row[name]).join(' '));

/** A workbook's files, by path. */
async function unzipped(workbook: AsyncIterable<Buffer>): Promise<Record<string, string>> {
  const zip: any = await promisify(yauzl.fromBuffer)(await buffer(workbook));
  const [entries, files] = [[], {}];
  await once(
    zip.on('entry', (entry) => entries.push(entry)),
    'end',
  );
  for (const entry of entries) files[entry.fileName] = await text(await promisify(zip.openReadStream).call(zip, entry));
  return files;
}

function suite(newDatabase: () => Promise<string | undefined>) {
  let table: TestTable;
  let projected: Projected;
  let hidden: number;

  const roll = (character: string | undefined, faces: number[], more = {}) =>
    table.do('RollDice', { notation: `${faces.length}d6`, character }, { roll: faces }, more);

  beforeAll(async () => {
    table = await tableOf(duel, { cast: CAST });
    projected = await Projected.of(table, await newDatabase());
    await roll(undefined, [4]);
    await table.do('StartSession', { present: ['ada'], date: '2026-01-09T20:00Z' });
    await roll('ada', [6, 6, 1]);
    await table.do('VoidEntries', { entries: [(await roll('ada', [1])).seq], reason: 'Cocked' });
    hidden = (await roll('ada', [2], secret)).seq;
    await roll('ogre', [3], secret);
    await table.do('EndSession');
    await projected.caughtUp();
    await table.do('CreateCharacter', { id: 'cy', name: 'Cy', might: 1 });
    await table.do('StartSession', { date: '2026-01-16T20:00Z' });
    await table.do('Strike', { target: 'ada', attacker: { character: 'bo' } }, { attack: [1], defence: [2] });
    await table.do('RetireCharacter', { character: 'bo' });
    await table.do('EndSession');
    await table.do('StartSession', { number: 5, date: '2026-02-01T20:00Z' });
    await table.do('RenameCampaign', { name: 'The traitor' }, undefined, secret);
  });

  test('attendance has who was in the campaign then, and their entries that stand', async () => {
    const rows = await projected.report('attendance', TABLE, {}, 2);
    expect(columns(rows, 'session', 'character', 'present', 'entries')).toEqual([
      ...['1 ada true 1', '1 bo false 0'],
      ...['2 ada true 0', '2 bo true 2', '2 cy true 0'],
      ...['5 ada true 0', '5 cy true 0'],
    ]);
    expect((await projected.report('attendance', GM))[0]).toMatchObject({ entries: 2, session_date: '2026-01-09' });
  });

  test('the table has no NPC among the characters, and no secret name for the campaign', async () => {
    const cast = async (reader) =>
      columns(await projected.report('characters', reader), 'character', 'kind', 'retired');
    expect(await cast(TABLE)).toEqual(['ada pc false', 'bo pc true', 'cy pc false']);
    expect(await cast(GM)).toContain('ogre npc false');
    const { name } = (await table.entry(1)).events[0].data;
    expect(await projected.report('campaigns', TABLE)).toMatchObject([
      { name, ruleset: duel.id, sessions: 3, last_played_at: '2026-02-01T20:00:00.000Z' },
    ]);
    expect(await projected.report('campaigns', GM)).toMatchObject([{ name: 'The traitor' }]);
  });

  test('the table’s workbook has a sheet for each report, and no secret', async () => {
    const [reports, campaign] = [new Reports(projected.database), await projected.caughtUp()];
    const files = await unzipped(reports.workbook(campaign, TABLE, {}));
    expect(files['xl/workbook.xml']).toMatch(/name="sessions".*name="attendance".*name="faces"/);
    expect(JSON.stringify(files)).not.toMatch(/traitor|ogre/);
    expect(JSON.stringify(await unzipped(reports.workbook(campaign, GM, {})))).toMatch(/traitor/);
  });

  test('an entry is its attacker’s, and a session’s start is nobody’s', async () => {
    const entries = async (session) =>
      columns(await projected.report('entries', TABLE, { session }), 'command', 'character', 'character_kind');
    expect(await entries(1)).toEqual(['StartSession  ', 'RollDice ada pc', 'VoidEntries  ', 'EndSession  ']);
    expect(await entries(2)).toContain('Strike bo pc');
  });

  test('faces and luck count a voided roll, and a secret one once it is revealed', async () => {
    const faces = async (filter) => columns(await projected.report('faces', TABLE, filter, 1), 'face', 'times');
    expect(await faces({ character: 'ada', session: 1 })).toEqual(['1 2', '6 2']);
    expect((await faces({}))[0]).toBe('4 1');
    expect(await projected.report('session_luck', TABLE, { session: 1 })).toMatchObject([
      { character_name: 'Ada', rolls: 2, total: 14, expected: 14, z_score: 0 },
    ]);
    expect(await projected.report('character_luck', GM, { character: 'ogre' })).toMatchObject([
      { character_name: 'The ogre', character_kind: 'npc', z_score: expect.closeTo(-0.5 / Math.sqrt(35 / 12), 5) },
    ]);
    await table.do('RevealEntry', { entry: hidden });
    expect(await faces({ character: 'ada', session: 1 })).toEqual(['1 2', '2 1', '6 2']);
    expect(await projected.report('character_luck', TABLE, { session: 1 })).toMatchObject([{ rolls: 3, total: 16 }]);
    expect(await projected.report('faces', TABLE, { character: 'ogre' })).toEqual([]);
  });

  test('undoing a session’s start takes its totals with it', async () => {
    await table.do('EndSession');
    const start = await table.do('StartSession');
    await table.do('VoidEntries', { entries: [(await roll('cy', [5])).seq], reason: 'Too soon' });
    expect(await projected.report('session_luck', GM, { character: 'cy' })).toMatchObject([{ session: 6 }]);
    await table.do('UndoEntry', { entry: start.seq });
    expect(await projected.report('session_luck', GM, { character: 'cy' })).toMatchObject([{ session: null }]);
  });

  test('a roller of very many sorts of dice has a luck row of fixed size, however the entries were batched', async () => {
    await table.do('RollDice', { notation: 'd2!' });
    for (let sides = 3; sides <= MOST_SORTS + 5; sides++) {
      await table.do('RollDice', { notation: `d${sides}` });
      if (sides % 10 === 0) await projected.caughtUp();
    }
    const [kept, worked] = [await projected.report('dice'), await projected.report('dice', GM, { after: 0 })];
    expect(kept[0]).toMatchObject({ source: 'ledger', p_value: expect.closeTo(worked[0].p_value, 9) });
    const rows = await projected.database.query(`SELECT dice FROM projected_luck WHERE source = 'ledger'`);
    expect(rows).toEqual([{ dice: 'null' }, { dice: 'null' }]);
    expect(await projected.projector.differences(await projected.caughtUp())).toEqual([]);
  });
}

describe('on SQLite', () => suite(async () => undefined));
describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));

test('local times follow the clocks, in summer too', () => {
  const times = [
    '2026-01-09T20:00:00.000Z',
    '2026-03-29T00:59:59.000Z',
    '2026-03-29T01:00:00.000Z',
    '+010000-01-01T04:00:00.000Z',
  ];
  expect(times.map(wallClock('Europe/Rome'))).toEqual([
    '2026-01-09 21:00:00',
    '2026-03-29 01:59:59',
    '2026-03-29 03:00:00',
    times[3],
  ]);
});

describe('a workbook', () => {
  const sheetOf = (pages: Sheet['pages']): Sheet => ({
    name: 'log',
    columns: [
      ['at', 'time'],
      ['said', 'text'],
    ],
    pages,
  });

  test('has dates as dates and text as text, and goes on in another sheet when one is full', async () => {
    async function* pages() {
      yield [{ at: '2026-01-09 18:00:00', said: '=1<2 & \u0007_x0041_ 🎲' }];
      yield [{ at: '1348-06-01 12:00:00', said: null }];
    }
    const files = await unzipped(workbookOf([sheetOf(pages())], 1));
    expect(files['xl/workbook.xml']).toMatch(/name="log".*name="log 2"/);
    expect(files['xl/sheet0.xml']).toMatch(/<v>46031.75<.*inlineStr.*>=1&lt;2 &amp; _x0007__x005F_x0041_ 🎲</);
    expect(files['xl/sheet1.xml']).toMatch(/>said<.*>1348-06-01 12:00:00</);
  });

  test('is sent before its rows are all read, and fails if they do', async () => {
    let read = 0;
    async function* pages() {
      for (; read < 200; read++)
        yield Array.from({ length: 100 }, (_, at) => ({ said: `${Math.sin(read * 100 + at)}` }));
      throw new Error('The database has gone');
    }
    const workbook = workbookOf([sheetOf(pages())]);
    await workbook.next();
    expect(read).toBeLessThan(200);
    await expect(buffer(workbook)).rejects.toThrow('has gone');
  });
});
