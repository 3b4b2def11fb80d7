import { character, savage, trait } from '#testing/savage-worlds';

const soak = { character, use: 'soak' };

/** The captain deals Rita 13 damage, which is two wounds. */
async function wounded() {
  const t = await savage();
  const blow = { attacker: { character: 'captain' }, defender: { character } };
  await t.do('MeleeAttack', blow, { ...trait('attack', [7]), strength: [6, 6, 1] });
  return t;
}

test('the preview of a Soak, and of its reroll, gives the odds of the Vigor roll and not of the attack', async () => {
  const rita = (await wounded()).asPlayer(character);
  expect((await rita.preview('SpendBenny', soak)).odds?.success).toBeCloseTo(0.75);
  await rita.do('SpendBenny', soak, trait('soak', [3]));
  expect((await rita.preview('SpendBenny', { character, use: 'reroll' })).odds?.success).toBeCloseTo(0.75);
});

test('a mistyped Soak roll can be amended, and its Benny stays spent', async () => {
  const t = await wounded();
  const { seq } = await t.do('SpendBenny', soak, trait('soak', [3]));
  await t.do('AmendEntry', { entry: seq, reason: 'It was a 5' }, { soak: [5] });
  expect(await t.sheet(character)).toMatchObject({ wounds: 1, bennies: 2 });
});

test('the summary of a Soak ends with the wounds that are left, in both languages', async () => {
  const t = await wounded();
  const { seq, summary } = await t.do('SpendBenny', soak, trait('soak', [5]));
  expect(summary).toBe(
    'Rita spends a Benny to soak. Captain hits Rita, for 13 damage. Rita soaks 1 wound with a roll of 5. Rita takes 1 wound.',
  );
  expect((await t.inItalian().entry(seq)).summary).toBe(
    'Rita spende un Benny per assorbire le ferite. Captain colpisce Rita: 13 di danno. Rita ottiene 5 e assorbe 1 ferita. Rita subisce 1 ferita.',
  );
});

test('the summary of a failed Soak keeps a knockout, and that of a light blow keeps Shaken', async () => {
  const t = await savage();
  expect((await t.do('ApplyDamage', { character, damage: 5 })).summary).toBe('Rita is Shaken.');
  await t.do('ApplyDamage', { character, damage: 17 });
  const punch = { attacker: { character: 'thug' }, defender: { character }, nonlethal: true };
  await t.do('MeleeAttack', punch, { attack: [6, 1], strength: [5], hours: [2] });
  expect((await t.do('SpendBenny', soak, trait('soak', [3]))).summary).toMatch(
    /fails to soak.*knocked out for 2 hours\.$/,
  );
});

test('the summary of a rerolled Fear roll keeps the neurosis', async () => {
  const t = await savage();
  await t.do('RollFear', { character, unknowable: true }, { ...trait('fear', [2]), neurosis: ['7C'] });
  expect((await t.do('SpendBenny', { character, use: 'reroll' }, trait('fear', [3]))).summary).toMatch(
    /against fear and is Shaken\..*neurosis: obsession\.$/,
  );
});
