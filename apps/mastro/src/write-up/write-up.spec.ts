import { custom } from '#rules-custom';
import { dimensioni } from '#rules-dimensioni';
import { dispari } from '#rules-dispari';
import { principiantes } from '#rules-principiantes';
import { savageWorlds } from '#rules-savage-worlds';
import { symbaroum } from '#rules-symbaroum';
import { OWNER } from '#campaign';
import type { RuleSet } from '#ruleset';
import { tableOf, type TestTable } from '#testing/table';
import { enterWriteUp, tryWriteUp } from './enter.js';
import { linesOf } from './lines.js';

const date = '2024-03-07';

async function partyOf(ruleSet: RuleSet) {
  const sheet = ruleSet.layout.newCharacter;
  const names = ['Ada', 'Bruno Díaz', 'Clio', 'Niccolò D’Orso', 'Marco Neri', 'Marco Bianchi'];
  const cast = [...names.map((name) => ({ ...sheet, name })), { ...sheet, name: 'Zeno', kind: 'npc' }];
  const t = await tableOf(ruleSet, { cast, settings: ruleSet === custom ? { preset: 'd20' } : undefined });
  await t.do('Transfer', {
    to: [
      { character: 'party', money: 2000 },
      { character: 'ada', money: 20, item: { id: 'torch', name: 'Torch', quantity: 3 } },
    ],
  });
  return t;
}

const trial = async (t: TestTable, text: string, more = {}, key?: string) =>
  tryWriteUp(await t.scribe.rehearsal({ id: t.id }), { date, text, ...more }, { ...OWNER, reader: t.reader }, key);
const enter = (t: TestTable, text: string, more = {}, key?: string) =>
  t.scribe.write(t.id, (draft) => enterWriteUp(draft, { date, text, ...more }, OWNER, key));
const headOf = async (t: TestTable) => (await t.open()).history.seq;

describe('an existing character', () => {
  test.each(
    [
      [
        dispari,
        {
          characteristics: { cor: 8, des: 7, men: 1, ego: 4 },
          talents: [{ name: 'Huge', characteristic: 'cor', change: 1 }],
          professions: [{ name: 'thief', level: 9, learning: 2 }],
          luck: 7,
          wounds: 5,
        },
      ],
      [
        dimensioni,
        {
          characteristics: { strength: 22, dexterity: 9, knowledge: 9, will: 9, perception: 9 },
          vitality: 11,
          maxVitality: 30,
          experience: 12,
        },
      ],
      [principiantes, { woundPoints: 2 }],
      [savageWorlds, { experience: 45, bennies: 1, wounds: 2, sanity: 1 }],
      [
        symbaroum,
        {
          attributes: { ...(symbaroum.layout.newCharacter.attributes as object), strong: 18 },
          toughness: 4,
          experience: 33,
          corruption: { permanent: 2 },
        },
      ],
      [custom, { conditions: ['cursed'] }],
    ].map(([ruleSet, lived]) => [(ruleSet as RuleSet).id, ruleSet as RuleSet, lived] as const),
  )('in %s is one entry, with no budget', async (_, ruleSet, lived) => {
    const t = await tableOf(ruleSet);
    const { gear: _gear, language: _language, ...fresh } = ruleSet.layout.newCharacter;
    const data = { ...fresh, ...lived, name: 'Ada', money: 140 };
    expect(await t.asPlayer().refusal('AddExistingCharacter', data)).toMatchObject({ kind: 'forbidden' });
    const { seq, summary } = await t.do('AddExistingCharacter', data);
    expect([seq, summary]).toEqual([2, expect.stringContaining('Ada is an existing character')]);
    expect(await t.sheet('ada')).toMatchObject({ ...lived, money: 140 });
    await t.do('AmendEntry', { entry: seq, data: { name: 'Adele', money: 14 }, reason: 'Misread' });
    expect(await t.sheet('ada')).toMatchObject({ ...lived, name: 'Adele', money: 14 });
    expect(await t.do('AddExistingCharacter', { ...data, name: 'Foe', kind: 'npc' })).toMatchObject({ secret: true });
  });

  test('cannot have more left than the maximum', async () => {
    const data = { ...symbaroum.layout.newCharacter, name: 'Ada', toughness: 14 };
    expect(await (await tableOf(symbaroum)).refusal('AddExistingCharacter', data)).toMatchObject({
      code: 'off-the-track',
    });
  });
});

describe('pasted text', () => {
  const paragraphs = (text: string) =>
    linesOf(text).map(
      ({ text, startsParagraph, secret }) => `${startsParagraph ? '¶' : '+'}${secret ? '!' : ''}${text}`,
    );

  test.each([
    ['One.\r\nTwo.\r\n\r\n', ['¶One.', '¶Two.']],
    ['One\nand more\n\u00a0\nTwo', ['¶One', '+and more', '¶Two']],
    ['•\tOne\n- Two\n3) Three\n\n---\n* [x] Four', ['¶One', '¶Two', '¶Three', '¶Four']],
    ['**SEGRETO:** one\nOpen', ['¶!one', '¶Open']],
    ['Open\nSecret: one\ntwo\n\nOpen', ['¶Open', '¶!one', '+!two', '¶Open']],
    ['Secreto\u00a0:\n\n- one\n- two\n\nOpen', ['¶!one', '¶!two', '¶Open']],
    ['- Secret: one\n  - two\n- Open', ['¶!one', '¶!two', '¶Open']],
    ['Secret door in the cellar', ['¶Secret door in the cellar']],
    [`Secret: ${'long '.repeat(10)}and\nwrapped`, [`¶!${'long '.repeat(10)}and`, '+!wrapped']],
  ])('%j', (text, expected) => expect(paragraphs(text)).toEqual(expected));
});

describe('a line', () => {
  let t: TestTable;
  beforeAll(async () => (t = await partyOf(dispari)));
  const read = async (line: string) => (await trial(t, line)).items[1]!;

  test.each([
    ['Bruno takes 4 wounds', 'Bruno Díaz takes 4 wounds.'],
    ['• BRUNO\u00a0DIAZ subisce due ferite dal troll.', 'Bruno Díaz takes 2 wounds.'],
    ["niccolo d'orso recibe 3 puntos de daño", 'Niccolò D’Orso takes 3 wounds.'],
    ['“Ada takes a wound”', 'Ada takes 1 wound.'],
    ['Ada takes 2 stun', 'Ada takes 2 stun.'],
    ['Ada se cura 2', 'Ada recovers up to 2 wounds.'],
    ['#marco-neri loses 3hp', 'Marco Neri takes 3 wounds.'],
    ['the party pays 50 to Zeno', /^The party gives 50 .*to Zeno/],
    ['Il gruppo paga 1.500 monete a Zeno per la mappa', /^The party gives 1,?500 .*to Zeno/],
    ['el grupo paga 50 a Zeno', /^The party gives 50 .*to Zeno/],
    ['Ada pays Clio 5', /^Ada gives 5 .*to Clio/],
    ['Ada dà 5 al gruppo', /^Ada gives 5 .*to the party/],
    ['Ada loses 5 coins', /^Ada parts with 5/],
    ['Clio gets 30', /^Clio receives 30/],
    ['Clio gets a rope', 'Clio receives Rope.'],
    ['Clio gets a gold ring from Zeno', 'Clio receives Gold ring.'],
    ['Clio riceve un’ascia da guerra', 'Clio receives Ascia da guerra.'],
    ['Clio obtiene 2 pociones de curación', 'Clio receives Pociones de curación × 2.'],
    ['Clio gets a torch from Ada', 'Ada gives Torch to Clio.'],
    ['Ada gives 2 torches to Clio', 'Ada gives Torch × 2 to Clio.'],
    ['Ada rolls 2d6: 4 3', 'Ada rolls 2d6: 7.'],
    ['Ada tira d20+d4–1: 12,3 (furtività)', 'Ada rolls d20+d4–1: 14.'],
  ])('%s is an entry', async (line, summary) => {
    expect(await read(line)).toMatchObject({
      kind: 'entry',
      summary: expect.stringMatching(typeof summary === 'string' ? summary.replace(/[+.]/g, '\\$&') : summary),
    });
  });

  test.each([
    ['Brunno takes 4 wounds', 'Did you mean Bruno Díaz?'],
    ['Marco heals 2', 'Marco Neri (#marco-neri) and Marco Bianchi (#marco-bianchi)'],
    ['Ada pays 5 to Marco', 'fits several'],
    ['Ada and Clio take 2 wounds', 'No character is called “Ada and Clio”'],
    ['Ada takes 4 steps', '“steps” is not one of the tracks'],
    ['Bruno takes 4 wounds, Ada heals 2', 'more than one thing'],
    ['Clio gets a rope and a lamp', 'more than one thing'],
    ['Ada pays 2.5 to Zeno', 'not a sum'],
    ['Ada takes 1d6 wounds', 'is not one of them'],
    ['Ada gets 3 xp', 'figure of the sheet'],
    ['Ada gives the map to Clio', 'has nothing called “map”'],
    ['Ada rolls 2d6', 'each face'],
    ['We met Zeno. Secret: he lies', 'The table will read this'],
  ])('%s stays a note, and says why', async (line, why) => {
    expect(await read(line)).toMatchObject({ kind: 'note', text: line, remarks: [expect.stringContaining(why)] });
  });

  test.each(['Ada takes a nap', 'Clio gets angry', 'Ada rolls her eyes', 'Ada pays a visit to Zeno', 'constructor'])(
    '%s is story',
    async (line) => expect(await read(line)).toMatchObject({ kind: 'note', remarks: [] }),
  );

  test('says what it assumed, and what the rules refuse', async () => {
    expect(await read('Ada pays 5 to the ferryman')).toMatchObject({
      kind: 'entry',
      remarks: [expect.stringContaining('it is spent')],
    });
    expect(await read('Ada pays 21')).toMatchObject({ refusal: { code: 'not-enough' } });
    expect(await read('Ada rolls 2d6: 7')).toMatchObject({ refusal: { code: 'wrong-dice' } });
    expect(await read('Secret: Ada takes 1')).toMatchObject({
      kind: 'entry',
      secret: true,
      changes: [{ field: 'wounds', to: 1 }],
    });
    expect(await read('we spend 50')).toMatchObject({ stash: { from: 2000, to: 1950 } });
  });
});

test('a sum is read in the campaign’s coins', async () => {
  const t = await partyOf(symbaroum);
  const lines = [
    'we pay 3 Thalers and 4 shillings to Zeno',
    'il gruppo riceve un tallero',
    'we pay 5',
    'we get 5 gold',
  ];
  expect((await trial(t, lines.join('\n'))).items.slice(1, -1)).toMatchObject([
    { stash: { to: 1660 }, remarks: [] },
    { stash: { to: 1760 } },
    { stash: { to: 1755 }, remarks: [expect.stringContaining('counted in ortegs')] },
    { kind: 'note', remarks: [expect.stringContaining('“5 gold” is not a sum')] },
  ]);
});

describe('a session', () => {
  const NIGHT =
    'We reach the mill.\nBruno takes 3 wounds\nBruno heals 2\nthe party pays 50 to Zeno\nClio gets a rope\nAda rolls 2d6: 4 3\nSecret: Zeno lies';

  test.each(
    [dispari, dimensioni, principiantes, savageWorlds, symbaroum, custom].map((each) => [each.id, each] as const),
  )('is entered in %s, on its date', async (_, ruleSet) => {
    const t = await partyOf(ruleSet);
    const { field } = t.definition.presentation((await t.state()).settings).layout.tracks[0]!;
    const figure = async () => field.split('.').reduce((inner, key) => inner[key], await t.sheet('bruno-diaz'));
    const before = await figure();
    const { session, firstSeq } = await enter(t, NIGHT, { number: 143, present: ['ada', 'bruno-diaz'] });
    const entries = await (await t.open()).history.read(firstSeq - 1, await headOf(t));
    expect([session, entries.length, Math.abs((await figure()) - before)]).toEqual([143, 9, 1]);
    expect(new Set(entries.map(({ body }) => body.playedAt))).toEqual(new Set(['2024-03-07T00:00:00.000Z']));
    expect(entries.filter(({ body }) => body.secret).map(({ body }) => body.command.data)).toEqual([
      { text: 'Zeno lies' },
    ]);
    expect(await t.state()).toMatchObject({
      session: null,
      party: { money: 1950 },
      characters: { zeno: { money: 50 } },
    });
    expect((await t.sheet('clio')).items.at(-1)).toMatchObject({ name: 'Rope' });
  });

  test('is entered wholly, once, and as it was tried', async () => {
    const t = await partyOf(dispari);
    const [text, head] = ['Ada pays 15\nAda pays 15', await headOf(t)];
    await expect(enter(t, text, {}, 'key')).rejects.toMatchObject({ code: 'not-enough', details: { line: 2 } });
    const asNotes = [(await trial(t, text)).items[2]!.key];
    await expect(enter(t, text, { asNotes, head: head - 1 }, 'key')).rejects.toMatchObject({ kind: 'stale' });
    expect(await headOf(t)).toBe(head);

    const entered = await enter(t, text, { asNotes, head }, 'key');
    expect(await enter(t, text, { asNotes, head }, 'key')).toEqual(entered);
    await expect(enter(t, 'Edited', {}, 'key')).rejects.toMatchObject({ code: 'key-reused' });
    expect(await trial(t, 'Edited', {}, 'key')).toMatchObject({ enteredAs: 1 });
    expect([await headOf(t), (await t.sheet('ada')).money]).toEqual([head + 4, 5]);
  });
});
