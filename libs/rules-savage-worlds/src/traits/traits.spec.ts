import { character, first, savage, trait } from '#testing/savage-worlds';

const shoot = { character, trait: 'shooting' };
const reroll = { character, use: 'reroll' };

test('example 1: dice explode, a wound comes off, and rerolls keep the best', async () => {
  const t = await savage();
  await t.do('AdjustSheet', { character, set: { wounds: 1 }, reason: 'Hurt' });
  expect(await first(t.do('RollTest', shoot, trait('test', [8, 3], [4])))).toMatchObject({ result: 10, raises: 1 });
  expect(await first(t.do('SpendBenny', reroll, trait('test', [2], [3])))).toMatchObject({ result: 10, raises: 1 });
  expect(await first(t.do('SpendBenny', reroll, trait('test', [1], [1])))).toMatchObject({
    result: 10,
    outcome: 'success',
  });
  expect(await first(t.do('RollTest', { ...shoot, modifier: 9 }, trait('test', [1], [1])))).toMatchObject({
    outcome: 'criticalFailure',
  });
  expect(await t.sheet(character)).toMatchObject({ bennies: 1, pace: 5, parry: 6, toughness: 5 });
});

test('the untrained roll a d4 at -2, an Extra has no wild die, and the odds are exact', async () => {
  const t = await savage();
  expect(await first(t.do('RollTest', { character: 'thug', trait: 'taunt' }, { test: [4, 2] }))).toMatchObject({
    result: 4,
  });
  expect((await t.preview('RollTest', shoot)).odds?.success).toBeCloseTo(1 - (3 / 8) * (3 / 6), 12);
});

test.each([
  [[5], [5], 'failure', 0],
  [[3], [1], 'failure', 0],
  [[5], [1], 'success', 1],
])('an opposed %j against %j is a %s', async (mine, resist, outcome, raises) => {
  const entry = (await savage()).do(
    'RollOpposed',
    { character, trait: 'strength', target: 'thug' },
    { ...trait('test', mine), resist },
  );
  expect(await first(entry)).toMatchObject({ outcome, raises });
});

test('the GM has a Benny a player, and a session deals them all afresh', async () => {
  const t = await savage();
  const again = { character: 'thug', use: 'reroll', fromGm: true };
  await t.do('RollTest', { character: 'thug', trait: 'agility' });
  expect(await t.refusal('SpendBenny', reroll)).toMatchObject({ code: 'nothing-to-reroll' });
  await t.do('SpendBenny', again);
  expect(await t.refusal('SpendBenny', again)).toMatchObject({ code: 'no-gm-bennies' });
  await t.do('StartSession');
  await t.do('SpendBenny', again);
  await t.do('AwardBenny', { character });
  expect((await t.sheet(character)).bennies).toBe(4);
});

test('each 5 experience buys an advance, and an attribute rises once a rank', async () => {
  const t = await savage();
  await t.do('AwardExperience', { characters: [character], amount: 15 });
  await t.do('Advance', { character, attribute: 'agility' });
  expect(await t.refusal('Advance', { character, attribute: 'vigor' })).toMatchObject({ code: 'one-attribute-a-rank' });
  const skills = ['throwing', 'fighting'].map((name) => ({ name, attribute: 'agility' }));
  expect(await t.refusal('Advance', { character, skills })).toMatchObject({ code: 'skill-not-below-attribute' });
  await t.do('Advance', { character, skills: [{ name: 'fighting' }] });
  await t.do('Advance', { character, newSkill: 'taunt' });
  expect(await t.refusal('Advance', { character, edge: { name: 'Luck' } })).toMatchObject({ code: 'no-advance-due' });
  await t.do('AwardExperience', { characters: [character], amount: 80 });
  expect(await t.sheet(character)).toMatchObject({
    parry: 7,
    attributes: { agility: 8 },
    rank: 'legendary',
    advancesDue: 14,
  });
});
