import { blow, playground } from '#testing/principiantes';
import { events } from '#testing/table';

const character = 'juanito';

test('the pools follow Constitution, even when it changes', async () => {
  const t = await playground();
  expect(await t.sheet('pepito')).toMatchObject({ woundPoints: 14, lifePoints: 7, conditions: [] });
  await t.do('ApplyDamage', { character, amount: 2 });
  await t.do('AdjustSheet', { character, set: { characteristics: { constitution: 3 } }, reason: 'Training' });
  expect(await t.sheet(character)).toMatchObject({ woundPoints: 14, lifePoints: 8, characteristics: { agility: 3 } });
  await t.do('AdjustSheet', { character, set: { woundPoints: 0 }, reason: 'From the paper sheet' });
  expect((await t.sheet(character)).conditions).toEqual(['badlyHurt']);
});

test('nobody starts with no life points, or with a skill twice', async () => {
  const t = await playground();
  const characteristics = { strength: 0, agility: 0, constitution: -5 };
  expect(await t.refusal('CreateCharacter', { name: 'Ghost', characteristics })).toMatchObject({
    code: 'no-life-points',
  });
  const skills = [
    { name: 'Cook', value: 1 },
    { name: 'cook', value: 2 },
  ];
  expect(
    await t.refusal('CreateCharacter', {
      name: 'Cook',
      characteristics: { ...characteristics, constitution: 0 },
      skills,
    }),
  ).toMatchObject({ code: 'listed-twice' });
});

test('the life points carry any excess, and the dead neither act nor heal', async () => {
  const t = await playground();
  expect(events(await t.do('ApplyDamage', { character, amount: 30 }), 'DamageTaken')).toMatchObject([
    { track: 'woundPoints', amount: 12 },
    { track: 'lifePoints', amount: 18 },
  ]);
  expect(await t.refusal('MeleeAttack', blow(character, 'pepito'))).toMatchObject({ code: 'dead' });
  expect(await t.refusal('RollTest', { character, kind: 'natural' })).toMatchObject({ code: 'dead' });
  expect(await t.refusal('Heal', { character, amount: 1 })).toMatchObject({ code: 'dead' });
});

test('healing refills life points first, and stops at the start', async () => {
  const t = await playground();
  await t.do('ApplyDamage', { character, amount: 15 });
  for (const [amount, woundPoints, lifePoints] of [
    [2, 0, 5],
    [3, 2, 6],
    [50, 12, 6],
  ]) {
    await t.do('Heal', { character, amount });
    expect(await t.sheet(character)).toMatchObject({ woundPoints, lifePoints });
  }
  expect(await t.asPlayer(character).refusal('Heal', { character, amount: 1 })).toMatchObject({ kind: 'forbidden' });
});
