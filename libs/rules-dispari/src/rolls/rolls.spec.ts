import { codeOf, diceOf, gameOf, GIORGIO, hurt, npc, pc, tested } from '#testing/dispari';
import { events } from '#testing/table';

const think = (more = {}) => ({ character: 'giorgio', characteristic: 'men', profession: 'cop', ...more });

test.each([
  [0, 'awful'],
  [2, 'poor'],
  [3, 'fair'],
  [6, 'good'],
  [7, 'excellent'],
  [11, 'incredible'],
])('an open result of %i is %s', async (test, grade) => {
  expect(tested(await (await gameOf(GIORGIO)).do('RollTest', think({ modifier: 3 }), { test })).grade).toBe(grade);
});

test('a simple test must beat the difficulty, and its odds are exact', async () => {
  const t = await gameOf(GIORGIO);
  const climb = { character: 'giorgio', characteristic: 'des', modifier: 1, difficulty: 1 };
  for (const [test, outcome] of ['failure', 'tie', 'success'].entries())
    expect(tested(await t.do('RollTest', climb, { test })).outcome).toBe(outcome);
  expect((await t.preview('RollTest', climb)).odds).toEqual({ success: 11 / 16, tie: 4 / 16, failure: 1 / 16 });
});

test('wounds leave one die, and a modifier can take even that', async () => {
  const t = await gameOf(GIORGIO);
  await hurt(t, 'giorgio', 'stun', 19);
  const dodge = (modifier) => t.do('RollTest', { character: 'giorgio', characteristic: 'des', modifier });
  expect(tested(await dodge(2)).pool).toBe(3);
  expect(await dodge(-4)).toMatchObject({ rolls: [], events: [{ data: { pool: 0, result: 0 } }] });
});

test.each([
  [4, 'ego', ['persuasion'], 3],
  [4, 'men', ['persuasion'], 4],
  [8, 'ego', ['persuasion'], 2],
  [8, 'men', [], 3],
  [8, 'men', ['perception'], 5],
])('with madness %i, a %s test tagged %j has %i dice', async (madness, characteristic, tags, pool) => {
  const t = await gameOf(GIORGIO);
  await hurt(t, 'giorgio', 'madness', madness);
  expect(tested(await t.do('RollTest', { character: 'giorgio', characteristic, tags })).pool).toBe(pool);
});

test('armour and a shield cost dice on agility tests while they are in use', async () => {
  const t = await gameOf(npc('knight', undefined, {}, { gear: ['heavyArmour', 'shield'] }));
  const leap = async () =>
    tested(await t.do('RollTest', { character: 'knight', characteristic: 'des', tags: ['agility'] })).pool;
  expect(await leap()).toBe(1);
  await t.do('UnequipItem', { character: 'knight', item: 'heavy-armour' });
  expect(await leap()).toBe(3);
});

test('legendary dice are odd unrolled, are the last to go, and serve once a round', async () => {
  const t = await gameOf(npc('ace', undefined, { pilot: 10 }));
  const fly = (more, dice?) =>
    t.do('RollTest', { character: 'ace', characteristic: 'des', profession: 'pilot', ...more }, dice);
  expect(tested(await fly({}, { test: 0 }))).toMatchObject({ pool: 14, result: 3 });
  expect(diceOf(await fly({ borderline: true }))).toEqual({ test: 9 });
  expect(tested(await fly({ modifier: -12 }, {}))).toMatchObject({ pool: 2, result: 2 });
  await t.do('StartScene');
  expect(diceOf(await fly({ actionDice: 4, legendaryDice: 1 }))).toEqual({ test: 3 });
  expect(diceOf(await fly({ actionDice: 4 }))).toEqual({ test: 2 });
  expect(diceOf(await fly({}))).toEqual({ test: 6 });
});

test('together, the best result counts and each learns from their own', async () => {
  const t = await gameOf(GIORGIO, pc('ada'));
  await t.do('StartSession');
  const search = think({ difficulty: 3, helpers: [{ character: 'ada', profession: 'scout' }] });
  const entry = await t.do('RollTest', search, { test: 3, 'helper:ada': 5 });
  expect(tested(entry)).toMatchObject({ result: 5, outcome: 'success' });
  expect(events(entry, 'ProfessionPractised')).toEqual([{ character: 'ada', profession: 'scout' }]);
  expect(await codeOf(t.asPlayer('giorgio'), 'RollTest', search)).toBe('not-your-character');
});

test('a player calls for an opposed test, but neither chooses nor sees the NPC’s figures', async () => {
  const player = (await gameOf(GIORGIO, npc('sergio'))).asPlayer('giorgio');
  const tail = (more) => ({ actor: think(), opponent: { character: 'sergio', characteristic: 'men', ...more } });
  expect(await codeOf(player, 'RollOpposedTest', tail({ modifier: -4 }))).toBe('not-your-character');
  const { explanation } = await player.do('RollOpposedTest', tail({}));
  expect(explanation.filter((line) => line.includes('pool'))).toEqual(['giorgio: pool 8 = MEN 4 + cop 4']);
});

test('a luck test is four dice, for one or for all', async () => {
  const t = await gameOf(GIORGIO);
  expect((await t.do('RollLuck', {}, { luck: [1, 3, 5, 1] })).summary).toBe(
    'A luck test for the party: 4, the best luck.',
  );
  expect(diceOf(await t.asPlayer('giorgio').do('RollLuck', { character: 'giorgio' }))).toEqual({ luck: 4 });
});
