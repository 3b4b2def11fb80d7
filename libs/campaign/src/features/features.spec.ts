import { duel } from '#testing/duel';
import { events, tableOf } from '#testing/table';

const cast = [
  { id: 'ada', name: 'Ada', might: 2 },
  { id: 'bo', name: 'Bo', might: 1 },
  { id: 'ogre', name: 'Ogre', kind: 'npc', might: 7 },
];
const table = () => tableOf(duel, { cast });

describe('sessions', () => {
  test('are numbered, hold their last entry, and do not overlap', async () => {
    const t = await table();
    expect(await t.refusal('EndSession')).toMatchObject({ code: 'no-session' });
    expect(await t.do('StartSession', { title: 'One', present: ['ada'] })).toMatchObject({
      session: 1,
      summary: 'Session 1 begins: One, with Ada.',
    });
    expect(await t.refusal('StartSession')).toMatchObject({ code: 'session-running' });
    expect((await t.do('EndSession')).session).toBe(1);
    expect((await t.do('AddNote', { text: 'Between' })).session).toBeNull();
  });

  test('never start or end in secret', async () => {
    const t = await table();
    for (const type of ['StartSession', 'EndSession'])
      expect((await t.do(type, {}, undefined, { secret: true })).secret).toBe(false);
  });
});

test('a free roll adds its modifier', async () => {
  const entry = await (await table()).do('RollDice', { notation: '2d6+3', character: 'ada' }, { roll: [2, 5] });
  expect(entry.explanation).toEqual(['Roll (Ada): 2d6, at the table: 2, 5 → 7', 'Ada rolls 2d6+3: 10.']);
});

test('the clock moves, and each entry shows it', async () => {
  const t = await table();
  await t.do('AdvanceTime', { days: 2, hours: 25, minutes: 5 });
  expect((await t.do('AddNote', { text: 'Dawn' })).gameTime).toEqual({ day: 4, hour: 1, minute: 5 });
  expect(await t.refusal('AdvanceTime', {})).toMatchObject({ code: 'no-time' });
});

test('an adjustment sets stored fields only, and an NPC’s is secret', async () => {
  const t = await table();
  const adjust = (character, set) => ['AdjustSheet', { character, set, reason: 'An old cut' }] as const;
  expect(await t.do(...adjust('ada', { harm: 2 }))).toMatchObject({
    secret: false,
    changes: [{ character: 'ada', field: 'harm', from: 0, to: 2 }],
  });
  expect((await t.do(...adjust('ogre', { harm: 2 }))).secret).toBe(true);
  expect(await t.refusal(...adjust('ada', { conditions: [] }))).toMatchObject({
    kind: 'malformed',
    field: 'data.set.conditions',
  });
});

test('a change of settings holds from its entry on', async () => {
  const t = await table();
  const hurt = await t.do('AdjustSheet', { character: 'ada', set: { harm: 5 }, reason: 'A fall' });
  const { changes } = await t.do('ChangeSettings', { settings: { deadlyHarm: 5 } });
  expect(changes).toEqual([{ character: 'ada', field: 'conditions', from: [], to: ['dead'] }]);
  expect((await t.sheet('ada', hurt.seq)).conditions).toEqual([]);
});

test('a retired character keeps a sheet, and acts no more', async () => {
  const t = await table();
  await t.do('RetireCharacter', { character: 'bo' });
  expect((await t.sheet('bo')).retired).toBe(true);
  expect(await t.refusal('Strike', { attacker: { character: 'bo' }, target: 'ada' })).toMatchObject({
    code: 'retired',
  });
});

test('a waiver passes a limit and says which', async () => {
  const t = await table();
  const giant = { name: 'Giant', might: 9 };
  expect(await t.refusal('CreateCharacter', giant)).toMatchObject({ code: 'too-mighty', waivable: true });
  expect(events(await t.do('CreateCharacter', giant, undefined, { waive: 'Why not' }), 'RuleWaived')).toEqual([
    { reason: 'Why not', limits: ['too-mighty'] },
  ]);
});

test.each(['ada', 'party'])('the id %s is not free for a character', async (id) => {
  expect(await (await table()).refusal('CreateCharacter', { id, name: 'Other', might: 1 })).toMatchObject({
    code: 'id-taken',
  });
});

describe('a transfer', () => {
  const arrows = { id: 'arrows', name: 'Arrows', quantity: 10 };

  test('is whole or nothing', async () => {
    const t = await table();
    await t.do('Transfer', { to: [{ character: 'party', money: 100 }] });
    const shares = (second) => ({
      from: 'party',
      to: [
        { character: 'ada', money: 60 },
        { character: 'bo', money: second },
      ],
    });
    expect(await t.refusal('Transfer', shares(60))).toMatchObject({ code: 'not-enough' });
    expect((await t.do('Transfer', shares(40))).summary).toBe(
      'The party gives 60 in money to Ada. The party gives 40 in money to Bo.',
    );
    expect((await t.state()).party.money).toBe(0);
  });

  test('splits and stacks like items, and keeps unlike ones apart', async () => {
    const t = await table();
    await t.do('Transfer', {
      to: [
        { character: 'ada', item: arrows },
        { character: 'bo', item: { id: 'arrows', name: 'Fire arrows' } },
      ],
    });
    await t.do('Transfer', {
      from: 'ada',
      to: [
        { character: 'bo', item: 'arrows', quantity: 3 },
        { character: 'bo', item: 'arrows', quantity: 2 },
        { item: 'arrows', quantity: 1 },
      ],
    });
    expect((await t.sheet('ada')).items).toEqual([{ ...arrows, quantity: 4 }]);
    expect((await t.sheet('bo')).items).toEqual([
      { id: 'arrows', name: 'Fire arrows' },
      { ...arrows, id: 'arrows-2', quantity: 5 },
    ]);
  });

  test('by a player comes from their own character', async () => {
    const t = await table();
    await t.do('Transfer', { to: [{ character: 'ada', money: 5 }] });
    const to = [{ character: 'bo', money: 1 }];
    for (const from of [undefined, 'party', 'ogre'])
      expect(await t.asPlayer('ada').refusal('Transfer', { from, to })).toMatchObject({ kind: 'forbidden' });
    await t.asPlayer('ada').do('Transfer', { from: 'ada', to });
    expect((await t.sheet('bo')).money).toBe(1);
  });

  test('to an NPC alone adjusts its sheet, and so is secret', async () => {
    expect((await (await table()).do('Transfer', { to: [{ character: 'ogre', item: arrows }] })).secret).toBe(true);
  });

  test('of one more of an NPC’s item does not describe it in public', async () => {
    const t = await table();
    await t.do('Transfer', { to: [{ character: 'ogre', item: { id: 'vest', name: 'The stolen vest' } }] });
    const to = [
      { character: 'ada', money: 1 },
      { character: 'ogre', item: 'vest' },
    ];
    const gift = await t.do('Transfer', { to });
    expect([gift.secret, JSON.stringify(gift.events).includes('stolen')]).toEqual([false, false]);
    expect((await t.sheet('ogre')).items).toEqual([{ id: 'vest', name: 'The stolen vest', quantity: 2 }]);
  });

  test('leaves an item that can be put away and taken up', async () => {
    const t = await table();
    await t.do('Transfer', { to: [{ character: 'ada', item: arrows }] });
    const held = { character: 'ada', item: 'arrows' };
    expect(await t.refusal('EquipItem', held)).toMatchObject({ code: 'nothing-to-change' });
    await t.do('UnequipItem', held);
    expect((await t.do('EquipItem', held)).changes).toEqual([
      { character: 'ada', field: 'items.arrows.equipped', from: false, to: true },
    ]);
  });
});
