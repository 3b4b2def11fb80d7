import { jest } from '@jest/globals';
import fc from 'fast-check';
import { OWNER, readCommandRequest } from '#campaign';
import { searchable } from '#i18n';
import { gameWith, GIORGIO, npc } from '#testing/dispari';
import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf, type TestTable } from '#testing/table';
import { BLOCK_SIZE } from './full-text-index.js';
import { BlockTerms, termsOfSearch } from './terms.js';
import { wordsOf } from './words.js';

const HEAD = 5 * BLOCK_SIZE + 9;
const RARE = [BLOCK_SIZE, BLOCK_SIZE + 1, HEAD - 1];
const RARE_TEXT = 'A wyvern! 竜 🐉 "Ёж" of road';
const SECRET = 3 * BLOCK_SIZE + 7;

test('whatever part of a text is sought, the text has its terms', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab É%"\n-竜🐉ß'), maxLength: 30 });
  const holdsTerms = (whole: string, from: number, length: number) => {
    const terms = new BlockTerms();
    terms.add({ tags: '', words: wordsOf([whole]) });
    const part = searchable(whole).slice(from, from + length);
    expect(terms.all()).toEqual(expect.arrayContaining(termsOfSearch([], [part])));
  };
  fc.assert(fc.property(text, fc.nat(10), fc.nat(12), holdsTerms), { seed: 1, numRuns: 500 });
});

function suite(newDatabase: () => Promise<string | undefined>) {
  let table: TestTable;
  let projected: Projected;

  beforeAll(async () => {
    table = await tableOf(duel, { cast: [{ id: 'ogre', name: 'The ogre', kind: 'npc', might: 5 }] });
    await table.scribe.write(table.id, async (draft) => {
      for (let seq = 3; seq <= HEAD; seq++) {
        const text = seq === SECRET ? 'A basilisk' : `Mile ${seq} of the road`;
        const data = RARE.includes(seq) ? { text: RARE_TEXT, characters: ['ogre'] } : { text };
        await draft.enter(
          readCommandRequest(table.definition, { type: 'AddNote', data, secret: seq === SECRET }),
          OWNER,
        );
      }
    });
    projected = await Projected.of(table, await newDatabase());
    await projected.caughtUp();
  });

  test.each([
    ...['wyvern', 'yver', 'wy', '!', '竜', '🐉', '"еж"', '"of road"', 'road wyvern'].map((q) => ({ q })),
    { character: 'ogre', event: 'NoteAdded' },
  ])('%j reads only the blocks that match', async (filter) => {
    const query = jest.spyOn(projected.database, 'query');
    expect(await projected.timeline(filter)).toEqual(RARE);
    expect(query.mock.calls.filter(([sql]) => sql.includes('projected_entries'))).toHaveLength(3);
    query.mockRestore();
  });

  test('pages run backwards, and a secret in the index is still the GM’s', async () => {
    const query = { q: 'wyv', order: 'desc', before: HEAD - 1, limit: 1 } as const;
    expect(await projected.models.timeline(await table.open(), GM, query)).toEqual({ seqs: [RARE[1]], more: true });
    expect(await projected.timeline({ q: 'basilisk' })).toEqual([SECRET]);
    expect(await projected.timeline({ q: 'basilisk' }, TABLE)).toEqual([]);
  });

  test('several texts are found in any order, each inside a word, but only in one entry', async () => {
    const find = (q: string) => projected.timeline({ q });
    expect([await find('oa vern f'), await find('mile wyvern'), await find('"road of"')]).toEqual([RARE, [], []]);
  });

  test('a new name finds earlier entries through the index, and a secret name finds nothing for the table', async () => {
    const { seq } = await table.do('AdjustSheet', { character: 'ogre', set: { name: 'Grendel' }, reason: 'Unmasked' });
    expect(await projected.timeline({ q: 'grendel wyvern' })).toEqual(RARE);
    expect(await projected.timeline({ q: 'grendel' })).toEqual([2, ...RARE, seq]);
    expect(await projected.timeline({ q: 'grendel' }, TABLE)).toEqual([]);
  });

  test('a block with too many terms to index is read by every search', async () => {
    expect(new BlockTerms().add({ tags: '', words: 'wyvern' })).toBe(19);
    const { database } = projected;
    const [{ projection }] = await database.query<any>(
      'DELETE FROM projected_search_blocks WHERE block = 0 RETURNING projection',
    );
    const row = [projection, `projection${projection} unindexed`];
    await database.query('INSERT INTO projected_search_blocks (projection, block, terms) VALUES (?, 0, ?)', row);
    expect(await projected.timeline({ q: 'wyvern' })).toEqual(RARE);
  });

  test('a campaign that is forgotten leaves no term in the index', async () => {
    const { database, projector } = projected;
    const holding = async () =>
      database.dialect === 'sqlite'
        ? database.query(`SELECT 1 FROM projected_search_data WHERE instr(block, CAST('projection' AS blob))`)
        : database.query('SELECT 1 FROM projected_search_blocks');
    expect(await holding()).not.toEqual([]);
    await projector.forget((await table.open()).stream);
    expect(await holding()).toEqual([]);
  });
}

describe('a short story', () => {
  let projected: Projected;
  const seqs: Record<string, number> = {};

  beforeAll(async () => {
    const t = await gameWith({ loot: true }, { ...GIORGIO, name: 'Toni' }, npc('masked'));
    const rename = (character: string, name: string) => ['AdjustSheet', { character, set: { name }, reason: 'So' }];
    const steps: Record<string, any[]> = {
      key: ['AddNote', { text: 'The key is with Toni, in Łódź' }],
      tonic: ['AddNote', { text: 'Søren’s tonic: œil, Đorđe, ёлка, a 6" blade' }],
      roll: ['RollDice', { character: 'giorgio', notation: 'd6' }],
      stranger: ['AddNote', { text: 'A bow', characters: ['masked'] }],
      renamed: rename('giorgio', 'Antonio Rossi'),
      unmasked: rename('masked', 'Duke'),
      duke: ['AddNote', { text: 'A speech', characters: ['masked'] }],
      gear: ['GiveGear', { character: 'giorgio', gear: ['sword'] }],
      loot: [
        'DeclareLoot',
        { character: 'giorgio', item: { id: 'map', name: 'Map' }, opponent: { name: 'Rat', strength: 'weak' } },
      ],
    };
    for (const [name, [type, data]] of Object.entries(steps)) seqs[name] = (await t.do(type, data)).seq;
    projected = await Projected.of(t);
  });

  test.each<[object, string[]]>([
    ...['Toni key', 'lodz', '"key is"', '“key is” ton', '"lodz key', 'rossi KEY'].map((q): any => [{ q }, ['key']]),
    ...["soren's", 'oeil dorde', 'елка', '6" blade'].map((q): any => [{ q }, ['tonic']]),
    [{ q: '"is key"' }, []],
    [{ q: 'toni,key' }, []],
    [{ q: '"Antonio Rossi"', after: 3 }, ['key', 'roll', 'renamed', 'gear', 'loot']],
    [{ q: 'duke' }, ['stranger', 'duke']],
    [{ topic: 'items' }, ['gear', 'loot']],
  ])('%j finds %j', async (query, found) => {
    expect(await projected.timeline(query, TABLE)).toEqual(found.map((name) => seqs[name]));
  });
});

describe('on SQLite', () => suite(async () => undefined));
describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));
