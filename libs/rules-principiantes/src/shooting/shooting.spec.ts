import { faces, playground } from '#testing/principiantes';
import { events } from '#testing/table';

const shoot = { attacker: { character: 'pepito' }, target: 'juanito', weapon: 'pistol' };
const duel = { ...shoot, shot: 'head', returnFire: { weapon: 'pistol' } };
const outcomes = (entry) => events(entry, 'AttackResolved').map(({ outcome }) => outcome);

test.each([
  ['normal', [9, 10, 15, 16, 18, 19], [0, 1, 1, 5, 5, 7]],
  ['head', [9, 10, 14, 15, 17, 18], [0, 5, 5, 6, 6, 18]],
])('example 9: %s shots of %j deal %j', async (shot, rolls, amounts) => {
  const t = await playground();
  for (const [index, face] of rolls.entries()) {
    const { seq } = await t.do('RangedAttack', { ...shoot, shot }, { attack: [face] });
    const { woundPoints, lifePoints } = await t.sheet('juanito');
    expect(18 - woundPoints - lifePoints).toBe(amounts[index]);
    await t.do('VoidEntries', { entries: [seq], reason: 'Afresh' });
  }
});

test('example 10: a graze kills, and a correction moves the points back', async () => {
  const t = await playground();
  const fall = await t.do('ApplyDamage', { character: 'juanito', amount: 10 });
  await t.do('RangedAttack', shoot, { attack: [20] });
  expect(await t.sheet('juanito')).toMatchObject({ woundPoints: 0, lifePoints: 1, conditions: ['badlyHurt'] });
  await t.do('RangedAttack', shoot, { attack: [12] });
  expect((await t.sheet('juanito')).conditions).toContain('dead');
  await t.do('VoidEntries', { entries: [fall.seq], reason: 'He never fell' });
  expect(await t.sheet('juanito')).toMatchObject({ woundPoints: 4, lifePoints: 6, conditions: [] });
});

test('a kill still kills after a correction', async () => {
  const t = await playground();
  const fall = await t.do('ApplyDamage', { character: 'juanito', amount: 10 });
  await t.do('RangedAttack', { ...shoot, shot: 'head' }, { attack: [18] });
  await t.do('VoidEntries', { entries: [fall.seq], reason: 'He never fell' });
  expect(await t.sheet('juanito')).toMatchObject({ woundPoints: 0, lifePoints: 0 });
});

test.each([
  [{ attack: 19, returnFire: 16, 'initiative:pepito': 3, 'initiative:juanito': 2 }, ['miss', 'hit'], 9],
  [{ attack: 19, returnFire: 16, 'initiative:pepito': 4, 'initiative:juanito': 2 }, ['kill', 'hit'], 9],
  [{ attack: 19, returnFire: 9 }, ['kill', 'miss'], 14],
])('example 11: both fire, with %j', async (dice, expected, woundPoints) => {
  const t = await playground();
  expect(outcomes(await t.do('RangedAttack', duel, faces(dice)))).toEqual(expected);
  expect(await t.sheet('pepito')).toMatchObject({ woundPoints });
});

test('cover cancels even a deadly shot, and then no initiative is needed', async () => {
  const t = await playground();
  const covered = { ...duel, cover: { difficulty: 10 } };
  expect(outcomes(await t.do('RangedAttack', covered, faces({ attack: 20, returnFire: 10, cover: 7 })))).toEqual([
    'miss',
    'graze',
  ]);
  expect(outcomes(await t.do('RangedAttack', covered, faces({ attack: 20, returnFire: 1, cover: 6 })))).toEqual([
    'kill',
    'miss',
  ]);
});

test('head shots can be forbidden, and a player does not fire for the other side', async () => {
  const t = await playground({ headShots: false });
  expect(await t.refusal('RangedAttack', duel)).toMatchObject({ code: 'no-head-shots' });
  expect(await t.asPlayer('pepito').refusal('RangedAttack', duel)).toMatchObject({ kind: 'forbidden' });
  expect((await t.asPlayer('pepito').preview('RangedAttack', shoot)).odds?.success).toBe(0.55);
});

test('the odds of a shot count cover and the risk of being outdrawn', async () => {
  const t = await playground();
  const chance = async (data: object) => (await t.preview('RangedAttack', data)).odds?.success;
  // Juanito's d12 + 3 stays under 12 on 8 faces, and his d6 + 3 beats a d6 + 1 in 26 throws of 36.
  expect(await chance({ ...shoot, cover: { difficulty: 12 } })).toBeCloseTo(0.55 * (8 / 12), 9);
  expect(await chance(duel)).toBeCloseTo(0.55 * (1 - 0.55 * (26 / 36)), 9);
});
