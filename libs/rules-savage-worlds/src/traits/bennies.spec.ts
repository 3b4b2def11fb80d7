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

test('the reroll of an opposed roll promises no odds, since the other side’s dice stand', async () => {
  const t = await savage();
  await t.do(
    'RollOpposed',
    { character, trait: 'strength', target: 'thug' },
    { ...trait('test', [3]), resist: [6, 5] },
  );
  expect((await t.preview('SpendBenny', { character, use: 'reroll' })).odds).toBeUndefined();
});

test('a mistyped Soak roll can be amended, and its Benny stays spent', async () => {
  const t = await wounded();
  const { seq } = await t.do('SpendBenny', soak, trait('soak', [3]));
  await t.do('AmendEntry', { entry: seq, reason: 'It was a 5' }, { soak: [5] });
  expect(await t.sheet(character)).toMatchObject({ wounds: 1, bennies: 2 });
});
