import { duel } from '#testing/duel';
import { describeWithPostgres } from '#testing/postgres';
import { GM, Projected, TABLE } from '#testing/projected';
import { tableOf } from '#testing/table';

const CAST = [
  { id: 'ada', name: 'Ada Calò', might: 2 },
  { id: 'ogre', name: 'The ogre', kind: 'npc', might: 5 },
];
const SECRET = [undefined, { secret: true }] as const;
const strike = (attacker: string, target: string) => ({ attacker: { character: attacker }, target });
const DICE = { attack: [3], defence: [3] };

/** Everyone is in a scene, in which the entry after the cast's creation awaits an answer. */
const withScene = {
  ...duel,
  scene: ({ characters }) => ({
    round: 1,
    combatants: Object.keys(characters).map((character) => ({ character, diceLeft: 4 })),
    pending: [{ entry: 4, attacker: 'ogre', target: 'ada', answer: { command: 'Strike', data: {}, ask: [] } }],
  }),
};

function suite(newDatabase: () => Promise<string | undefined>) {
  async function begin() {
    const table = await tableOf(withScene, { cast: CAST });
    return { table, projected: await Projected.of(table, await newDatabase()) };
  }

  test('a search ignores case, accents and apostrophes, and takes every sign as itself', async () => {
    const { table, projected } = await begin();
    const { seq } = await table.do('AddNote', {
      text: `${'So. '.repeat(200)}L’OSTE di\nForlì: 100% "Straße" a_b Οδός`,
    });
    const blow = await table.do('Strike', strike('ada', 'ogre'), DICE, { note: 'On the stairs' });
    for (const q of ["l'oste DI forli", 'l`oste', '100%', '%', '_', '"strasse"', 'οδος'])
      expect([q, await projected.timeline({ q })]).toEqual([q, [seq]]);
    for (const q of ['stairs', 'hits', 'colpisce']) expect(await projected.timeline({ q })).toEqual([blow.seq]);
    for (const q of ['l_oste', 'o%e', "' OR 1=1 --", '\\']) expect(await projected.timeline({ q })).toEqual([]);
    expect(await projected.timeline({ q: 'CALO' })).toEqual([2, blow.seq]);
  });

  test('the table lists a secret but finds it only once it is revealed', async () => {
    const { table, projected } = await begin();
    const { seq } = await table.do('AddNote', { text: 'A trap', characters: ['ada'] }, ...SECRET);
    const filters = [{ q: 'trap' }, { event: 'NoteAdded' }, { character: 'ada', after: 2 }];
    expect(await projected.timeline({ order: 'desc' }, TABLE)).toEqual([seq, 3, 2, 1]);
    for (const filter of filters) expect(await projected.timeline(filter, TABLE)).toEqual([]);
    await table.do('RevealEntry', { entry: seq });
    for (const filter of filters) expect(await projected.timeline(filter, TABLE)).toEqual([seq]);
  });

  test('a player character’s history is true through secrets, and pages keep an entry whole', async () => {
    const { table, projected } = await begin();
    const { seq } = await table.do('Strike', strike('ogre', 'ada'), DICE, { secret: true });
    const campaign = await projected.caughtUp();
    const history = (character, query, reader = TABLE) =>
      projected.models.history(campaign, reader, character, { limit: 9, ...query });
    expect(await history('ada', { field: 'harm', after: 2 })).toEqual({
      items: [{ seq, field: 'harm', from: 0, to: 5 }],
      more: false,
    });
    expect((await history('ada', { field: 'har' })).items).toEqual([]);
    const first = await history('ada', { limit: 1 });
    expect([first.more, first.items.map(({ field }) => field)]).toEqual([
      true,
      expect.arrayContaining(['name', 'luck']),
    ]);
    expect((await history('ogre', {})).items).toEqual([]);
    expect((await history('ogre', { field: 'might' }, GM)).items).toMatchObject([{ to: 5 }]);
  });

  test('the table’s scene has an NPC only by the name that it has heard', async () => {
    const { table, projected } = await begin();
    const scene = async (reader = TABLE) => projected.models.scene(await projected.caughtUp(), reader);
    const { seq } = await table.do('Strike', strike('ogre', 'ada'), DICE, { secret: true });
    expect(await scene()).toMatchObject({ order: ['ada'], cast: [{ id: 'ada' }], pending: [] });
    await table.do('RevealEntry', { entry: seq });
    await table.do('AdjustSheet', { character: 'ogre', set: { name: 'The lost prince' }, reason: 'A twist' });
    const { combatants, pending } = await scene();
    expect(combatants).toEqual([
      { character: 'ada', name: 'Ada Calò', kind: 'pc', diceLeft: 4 },
      { character: 'ogre', name: 'The ogre', kind: 'npc' },
    ]);
    expect(pending).toHaveLength(1);
    expect((await scene(GM)).combatants[1]).toMatchObject({ name: 'The lost prince', diceLeft: 4 });
    expect(await projected.report('tests', TABLE)).toMatchObject([{ character_name: 'The ogre' }]);
  });

  test('the table’s settings leave out a secret change and a voided one', async () => {
    const { table, projected } = await begin();
    const settings = async (reader) => projected.models.settings(await projected.caughtUp(), reader);
    await table.do('ChangeSettings', { settings: { houseRules: 'No phones' } });
    const mistake = await table.do('ChangeSettings', { settings: { deadlyHarm: 3 } });
    await table.do('ChangeSettings', { settings: { houseRules: 'Ada is cursed' } }, ...SECRET);
    await table.do('VoidEntries', { entries: [mistake.seq], reason: 'Too harsh' });
    expect(await settings(TABLE)).toEqual({ houseRules: 'No phones', deadlyHarm: 10 });
    expect(await settings(GM)).toEqual({ houseRules: 'Ada is cursed', deadlyHarm: 10 });
  });

  test('a dispute shows the table its public remarks', async () => {
    const { table, projected } = await begin();
    const { seq: dispute } = await table.do('OpenDispute', { entry: 2, reason: 'Too strong' });
    await table.do('CommentOnDispute', { dispute, text: 'She is a spy' }, ...SECRET);
    await table.do('RuleOnDispute', { dispute, verdict: 'rejected', reason: 'It is allowed' });
    const campaign = await projected.caughtUp();
    expect(await projected.models.disputes(campaign, TABLE)).toMatchObject([
      {
        id: dispute,
        entry: 2,
        status: 'rejected',
        opening: { by: 'GM' },
        comments: [],
        ruling: { text: 'It is allowed' },
      },
    ]);
    expect((await projected.models.disputes(campaign, GM))[0].comments).toMatchObject([{ text: 'She is a spy' }]);
  });
}

describe('on SQLite', () => suite(async () => undefined));
describeWithPostgres('on PostgreSQL', (cluster) => suite(() => cluster.newDatabase()));
