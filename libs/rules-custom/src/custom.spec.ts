import { catalogueItem } from '#campaign';
import { events, tableOf } from '#testing/table';
import { custom, PRESET_NAMES, PRESETS } from './index.js';

const IRON = {
  name: 'Iron and ash',
  stats: [{ id: 'might', name: 'Might', start: 10 }],
  derived: [{ id: 'edge', name: 'Edge', formula: 'floor((@might - 10) / 2)' }],
  tracks: [{ id: 'vigour', name: 'Vigour', max: '10 + @edge', counts: 'down', conditions: [{ at: 0, name: 'down' }] }],
  rolls: [
    {
      id: 'check',
      name: 'Check',
      dice: 'd20 + @stat',
      outcomes: [
        { when: '@total >= @difficulty', name: 'Done', result: 'success' },
        { name: 'Botched', result: 'failure' },
      ],
    },
  ],
};
const ADA = { name: 'Ada', stats: { might: 14 } };
const CHECK = { character: 'ada', roll: 'check', stat: 'edge', difficulty: 12 };
const iron = (more: object = {}, cast: object[] = [ADA]) =>
  tableOf(custom, { settings: { game: { ...IRON, ...more } }, cast });
const preset = (name: string, ...cast: object[]) => tableOf(custom, { settings: { preset: name }, cast });

const FIGHTER = {
  name: 'Brenna',
  stats: { strength: 16, constitution: 14, level: 3, 'hit-die': 10 },
  items: [{ id: 'sword', name: 'Sword', weapon: { damage: '1d8' } }],
};
const OGRE = { name: 'Ogre', kind: 'npc', stats: { armour: 5, level: 8 } };
const BLOW = { character: 'brenna', roll: 'attack', weapon: 'sword', target: 'ogre' };

describe('the presets', () => {
  test.each(PRESET_NAMES)('%s is stored expanded, and is a game that a GM could send', async (name) => {
    expect((await (await preset(name)).entry(1)).events[0].data.settings).toMatchObject({ game: PRESETS[name] });
    await tableOf(custom, { settings: { game: PRESETS[name] } });
  });

  test('d20: a level 3 fighter attacks with advantage', async () => {
    const gm = await preset('d20', FIGHTER, OGRE);
    expect(await gm.sheet('brenna')).toMatchObject({
      derived: { str: 3, proficiency: 2 },
      tracks: { hp: { max: 28 } },
    });
    // +5 against armour class 15 misses on 1 to 9.
    const chance = async (edge?: string) => (await gm.preview('RollTest', { ...BLOW, edge })).odds.success;
    expect(await chance()).toBeCloseTo(0.55, 12);
    expect(await chance('advantage')).toBeCloseTo(1 - 0.45 ** 2, 12);
    expect(await chance('disadvantage')).toBeCloseTo(0.55 ** 2, 12);

    const hit = await gm.do('RollTest', { ...BLOW, edge: 'advantage' }, { roll: [4, 10], damage: [6] });
    expect(hit.summary).toBe(
      'Brenna rolls Attack (STR) with advantage against Ogre and gets 15: Hit. Ogre takes 9 (Hit points).',
    );
    expect(hit.explanation).toEqual(
      expect.arrayContaining([
        'Attack: d20 + STR 3 + Proficiency 2.',
        'Hit, if 10 > 1 and 15 >= Armour class 15: yes.',
      ]),
    );
    const critical = await gm.do(
      'RollTest',
      { ...BLOW, edge: 'advantage' },
      { roll: [20, 1], damage: [8], 'damage:2': [2] },
    );
    expect(events(critical, 'DamageTaken')).toMatchObject([{ character: 'ogre', amount: 13, attacker: 'brenna' }]);
    expect(events(await gm.do('RollTest', { ...BLOW, modifier: 20 }, { roll: [1] }), 'TestResolved')[0].outcome).toBe(
      'failure',
    );
  });

  test('d20: the table learns nothing of the target’s armour class', async () => {
    const player = (await preset('d20', FIGHTER, OGRE)).asPlayer('brenna');
    expect((await player.preview('RollTest', BLOW)).odds).toBeUndefined();
    expect(JSON.stringify(await player.do('RollTest', BLOW, { roll: [19], damage: [1] }))).not.toMatch(/Armour class/);
  });

  test('d100: a sanity roll is under today’s sanity, and a failure costs some', async () => {
    const gm = await preset('d100', { name: 'Ada', stats: { willpower: 60 } });
    const sanity = { character: 'ada', roll: 'sanity' };
    expect((await gm.preview('RollTest', sanity)).odds.success).toBeCloseTo(0.6, 12);
    await gm.do('RollTest', sanity, { roll: [60] });
    await gm.do('RollTest', sanity, { roll: [61], damage: [4] });
    await gm.do('Rest');
    expect((await gm.sheet('ada')).tracks.sanity).toEqual({ value: 56, max: 60 });
    expect((await gm.preview('RollTest', sanity)).odds.success).toBeCloseTo(0.56, 12);
    const check = { character: 'ada', roll: 'check', stat: 'willpower' };
    const grades = [];
    for (const face of [12, 13, 30, 31, 60, 61, 100])
      grades.push(events(await gm.do('RollTest', check, { roll: [face] }), 'TestResolved')[0].outcomeName);
    expect(grades.join()).toBe('Extreme success,Hard success,Hard success,Success,Success,Failure,Fumble');
    expect((await gm.preview('RollTest', { ...check, edge: 'advantage' })).odds.success).toBeCloseTo(1 - 0.4 ** 2, 12);
  });

  test.each([
    ['2d6', { roll: 'move' }, [6 / 36, 15 / 36, 15 / 36]],
    ['pool', { roll: 'check', skill: 'climb' }, [1 - (2 / 3) ** 5, 0, (2 / 3) ** 5]],
    ['fate', { roll: 'check', difficulty: 1 }, [31 / 81, 19 / 81, 31 / 81]],
  ])('%s has the odds that are counted by hand', async (name, data, chances) => {
    const gm = await preset(name, { name: 'Ada', skills: [{ name: 'Climb', value: 2 }] });
    const { success, tie, failure } = (await gm.preview('RollTest', { character: 'ada', ...data })).odds;
    expect([success, tie, failure]).toEqual(chances.map((chance) => expect.closeTo(chance, 12)));
  });
});

describe('a sheet', () => {
  test('has its stats, derived figures, tracks and conditions, and a track stays between 0 and its max', async () => {
    const gm = await iron();
    expect(await gm.sheet('ada')).toMatchObject({ stats: { might: 14 }, derived: { edge: 2 }, conditions: [] });
    await gm.do('ApplyDamage', { character: 'ada', track: 'vigour', amount: 99 });
    await gm.do('SetCondition', { character: 'ada', condition: 'bound' });
    expect(await gm.sheet('ada')).toMatchObject({
      tracks: { vigour: { value: 0, max: 12 } },
      conditions: ['bound', 'down'],
    });
    await gm.do('Heal', { character: 'ada', track: 'vigour', amount: 5 });
    await gm.do('ClearCondition', { character: 'ada', condition: 'Bound' });
    await gm.do('Advance', { character: 'ada', stat: 'might', by: 2 });
    expect(await gm.sheet('ada')).toMatchObject({ tracks: { vigour: { value: 6, max: 13 } }, conditions: [] });
    await gm.do('Rest');
    expect((await gm.sheet('ada')).tracks.vigour.value).toBe(13);
  });

  test('can be entered as it stands, and adjusted, but only in the game’s own terms', async () => {
    const gm = await iron({}, [{ ...ADA, tracks: { vigour: { value: 3, max: 12 } }, money: 40, conditions: ['lame'] }]);
    expect(await gm.sheet('ada')).toMatchObject({ tracks: { vigour: { value: 3 } }, money: 40, conditions: ['lame'] });
    const adjust = (set: object) => ({ character: 'ada', set, reason: 'A slip' });
    await gm.do('AdjustSheet', adjust({ stats: { might: 18 }, tracks: { vigour: 9 } }));
    expect((await gm.sheet('ada')).tracks.vigour).toEqual({ value: 9, max: 14 });
    expect((await gm.refusal('AdjustSheet', adjust({ stats: { migth: 1 } }))).detail).toMatch(/did you mean might/);
    expect((await gm.refusal('CreateCharacter', { name: 'Bo', tracks: { vigour: 11 } })).code).toBe('off-the-track');
  });

  test('is copied for NPCs by the half dozen, in secret', async () => {
    const gm = await iron({}, [{ ...ADA, name: 'Wolf 1', kind: 'npc', tracks: { vigour: 1 } }]);
    expect((await gm.do('CreateNpcs', { template: 'wolf-1' })).secret).toBe(true);
    expect(await gm.sheet('wolf-7')).toMatchObject({ name: 'Wolf 7', kind: 'npc', tracks: { vigour: { value: 12 } } });
  });
});

describe('a roll', () => {
  test('is open without its difficulty, and refuses what it lacks or would ignore', async () => {
    const gm = await iron();
    expect(events(await gm.do('RollTest', CHECK, { roll: [10] }), 'TestResolved')).toMatchObject([
      { result: 12, outcome: 'success' },
    ]);
    expect((await gm.do('RollTest', { ...CHECK, difficulty: undefined }, { roll: [10] })).summary).toMatch(
      /gets 12\.$/,
    );
    for (const [change, code] of [
      [{ stat: undefined }, 'stat-needed'],
      [{ roll: 'chek' }, 'no-such-roll'],
      [{ modifier: 2 }, 'not-in-this-roll'],
      [{ edge: 'advantage' }, 'not-in-this-roll'],
    ] as const)
      expect((await gm.refusal('RollTest', { ...CHECK, ...change })).code).toBe(code);
  });

  test('makes 0 of a division by zero, bounds huge values, and says when it has no odds', async () => {
    const huge = Array(40).fill('1000000').join('*');
    const outcomes = [
      { name: 'Boom', result: 'success', damage: { track: 'vigour', amount: `d6 / 0 + ${huge}`, to: 'self' } },
    ];
    const gm = await iron({
      derived: [
        { id: 'edge', name: 'Edge', formula: '@might / 0' },
        { id: 'constructor', name: 'Huge', formula: huge },
      ],
      rolls: [{ id: 'check', name: 'Check', dice: '(@constructor)d(@constructor) * @stat', outcomes }],
    });
    expect((await gm.sheet('ada')).derived).toEqual({ edge: 0, constructor: 1e15 });
    const data = { ...CHECK, stat: 'constructor' };
    expect(await gm.preview('RollTest', data)).toMatchObject({ odds: undefined, totals: null });
    expect((await gm.do('RollTest', data)).events).toMatchObject([
      { data: { result: 1e15 } },
      { data: { amount: 1e15 } },
    ]);
  });
});

describe('the game', () => {
  const formulas = (...texts: string[]) => ({
    derived: texts.map((formula, i) => ({ id: ['edge', 'wit'][i], name: ['Edge', 'Wit'][i], formula })),
  });
  test.each([
    [formulas('@migth'), 'derived.0.formula', 'Edge: Nothing is called @migth; did you mean @might?'],
    [formulas('@wit', '@edge'), 'derived.0.formula', '@edge → @wit → @edge'],
    [formulas('@vigour'), 'derived.0.formula', '@edge → @vigour → @edge'],
    [formulas('@stat'), 'derived.0.formula', 'only in a roll'],
    [formulas('1 +'), 'derived.0.formula', 'Edge: '],
    [{ rolls: [{ id: 'a', name: 'A', dice: 'd6 + @total' }] }, 'rolls.0.dice', 'once the dice are rolled'],
    [{ rolls: [{ id: 'a', name: 'A', dice: '4d6kh3', advantage: 'highest' }] }, 'rolls.0.advantage', 'none kept'],
    [{ stats: [...IRON.stats, { id: 'edge', name: 'Edge' }] }, 'derived.0.id', 'used twice'],
    [{ stats: Array.from({ length: 201 }, (_, i) => ({ id: `s${i}`, name: 'S' })) }, 'stats', '0 to 200'],
  ])('is refused by name when it cannot be played (%#)', async (change, field, words) => {
    const refusal = await (await iron()).refusal('ChangeSettings', { settings: { game: { ...IRON, ...change } } });
    expect(refusal).toMatchObject({ field: `data.settings.game.${field}`, detail: expect.stringContaining(words) });
    await expect(iron(change)).rejects.toMatchObject({ details: { field: `settings.game.${field}` } });
  });

  test('may be as large as the limits allow, with each formula as deep as it can be', async () => {
    const derived = Array.from({ length: 200 }, (_, i) => ({
      id: `d${i}`,
      name: 'Deep',
      formula: `${i < 199 ? `@d${i + 1}` : '@might'}${'+1'.repeat(200)}`,
    }));
    expect((await (await iron({ derived, tracks: [] })).sheet('ada')).derived.d0).toBe(40_014);
  });

  test('can change: old entries keep their words, a new stat is at its start, and what is removed keeps its past', async () => {
    const gm = await iron();
    const rolled = await gm.do('RollTest', CHECK, { roll: [10] });
    const hurt = await gm.do('ApplyDamage', { character: 'ada', track: 'vigour', amount: 3 });
    const withLuck = (start: number) => ({ name: 'Other', stats: [{ id: 'luck', name: 'Luck', start }] });
    for (const start of [7, 1]) await gm.do('ChangeSettings', { settings: { game: withLuck(start) } });
    expect(await gm.sheet('ada')).toEqual(expect.objectContaining({ stats: { luck: 7 }, derived: {}, tracks: {} }));
    for (const { seq, summary, explanation } of [rolled, hurt])
      expect(await gm.entry(seq)).toMatchObject({ summary, explanation });
    expect((await gm.sheet('ada', hurt.seq)).tracks.vigour.value).toBe(9);
    const { name, labels } = catalogueItem(gm.definition, (await gm.state()).settings);
    expect([name, labels['stats.luck'].en, labels['tracks.vigour.value'].en]).toEqual(['Other', 'Luck', 'Vigour']);

    await gm.do('AmendEntry', { entry: hurt.seq, data: { amount: 4 }, reason: 'Misheard' });
    const changed = await gm.do('ChangeSettings', { settings: { game: IRON } });
    expect(changed.summary).toBe('The settings change: The game.');
    expect(await gm.sheet('ada')).toMatchObject({ stats: { might: 14 }, tracks: { vigour: { value: 8 } } });
  });
});
