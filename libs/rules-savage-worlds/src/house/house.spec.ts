import { attacker, character, first, savage, trait } from '#testing/savage-worlds';

const horror = { character, unknowable: true };

test.each([
  [[3], 0, 'shaken'],
  [[3], -1, 'flight'],
  [[3], -2, 'phobia'],
  [[4], 0, 'resists'],
  [[6, 2], 0, 'adrenaline'],
])('example 3: fear of %j at %i is %s', async (faces, modifier, effect) => {
  const entry = (await savage()).do('RollFear', { character, modifier }, trait('fear', faces));
  expect(await first(entry, 'FearResolved')).toMatchObject({ effect });
});

test('adrenaline helps one action', async () => {
  const t = await savage();
  await t.do('RollFear', { character }, trait('fear', [6, 2]));
  for (const result of [5, 3])
    expect(await first(t.do('RollTest', { character, trait: 'agility' }, trait('test', [3])))).toMatchObject({
      result,
    });
});

test('example 4: two horrors, and therapy that undoes one', async () => {
  const t = await savage();
  await t.do('RollFear', horror, { ...trait('fear', [3]), neurosis: ['7C'] });
  const second = t.do('RollFear', horror, { ...trait('fear', [3], [1]), neurosis: ['KH'] });
  expect(await first(second, 'FearResolved')).toMatchObject({ result: 2, effect: 'flight' });
  expect(await first(t.do('RollTherapy', { character }, trait('therapy', [6, 4], [1])))).toMatchObject({ result: 8 });
  expect(await t.sheet(character)).toMatchObject({ sanity: 1, neuroses: [{ name: 'multiplePersonality' }] });
});

test('the fourth level incapacitates, and its neurosis is permanent', async () => {
  const t = await savage({ simpleFear: false });
  for (const card of ['AS', '2H', 'red-joker', 'QC'])
    await t.do('RollFear', horror, { ...trait('fear', [3]), neurosis: [card] });
  await t.do('NameNeurosis', { character, neurosis: 'phobia' });
  expect(await t.sheet(character)).toMatchObject({
    conditions: ['incapacitated'],
    neuroses: [
      { name: 'phobia', severity: 3, permanent: false },
      { name: 'hysteria', permanent: true },
    ],
  });
  const off = await savage({ sanity: false });
  expect(await first(off.do('RollFear', horror, trait('fear', [3])), 'DamageTaken')).toBeUndefined();
});

test.each([
  [true, 18, [3], {}, 6.25],
  [true, 4, [2], {}, 2],
  [false, 18, [3], { deviation: [5] }, 15],
])('example 7: with scatter %s, a throw of %i inches strays', async (scatter, distance, faces, more, inches) => {
  const entry = (await savage({ scatter })).do(
    'ThrowAreaWeapon',
    { attacker, weapon: 'grenade', distance },
    { ...trait('attack', faces), direction: [9], ...more },
  );
  expect(await first(entry, 'ThrowLanded')).toMatchObject({ inches, direction: 9 });
});

test('a distraction gives +2 once, and never stacks or wounds', async () => {
  const t = await savage();
  for (const faces of [[5], [6, 1]])
    await t.do('Distract', { character, trait: 'agility', target: 'thug' }, { ...trait('test', faces), resist: [1] });
  expect(await t.sheet('thug')).toMatchObject({ wounds: 0, conditions: ['shaken'] });
  for (const result of [4, 2]) {
    const entry = t.do('MeleeAttack', { attacker, defender: { character: 'thug' } }, trait('attack', [2]));
    expect(await first(entry, 'AttackResolved')).toMatchObject({ result });
  }
});

test('suppressive fire is at -2, and empties the magazine', async () => {
  const t = await savage();
  const burst = { attacker, weapon: 'pistol', targets: ['thug'] };
  expect(await first(t.do('SuppressiveFire', burst, { ...trait('attack', [7]), 'resist:thug': [3] }))).toMatchObject({
    result: 5,
    outcome: 'success',
  });
  expect(await t.refusal('SuppressiveFire', burst)).toMatchObject({ code: 'magazine-empty' });
  await t.do('Reload', { character, weapon: 'pistol' });
  await t.do('ChangeSettings', { settings: { distract: false } });
  expect(await t.refusal('SuppressiveFire', burst)).toMatchObject({ code: 'house-rule-off' });
});

test('a temptation is resisted for a Benny or taken for one, and a second draws a warning', async () => {
  const t = await savage();
  const [player, offer] = [t.asPlayer(character), { character, hindrance: 'Greedy' }];
  await t.do('OfferTemptation', offer);
  await player.do('AnswerTemptation', { character, accept: false });
  expect((await t.sheet(character)).bennies).toBe(2);
  expect(await first(player.do('OfferTemptation', { ...offer, proposed: true }), 'TemptationWarning')).toEqual({
    character,
  });
  expect(await player.refusal('AnswerTemptation', { character })).toMatchObject({ kind: 'forbidden' });
  await t.do('AnswerTemptation', { character });
  expect((await t.sheet(character)).bennies).toBe(3);
});

test('a pact puts death off until the last scene', async () => {
  const t = await savage();
  await t.do('ApplyDamage', { character, damage: 21 });
  await t.do('RollIncapacitation', { character }, trait('vigor', [3]));
  await t.do('MakePact', { character });
  expect((await t.sheet(character)).conditions).toEqual(['shaken', 'incapacitated']);
  for (const session of [1, 2, 3]) {
    expect(Boolean(await first(t.do('StartSession'), 'PactDue'))).toBe(session === 3);
    await t.do('EndSession');
  }
  await t.do('StageLastScene', { character });
  await t.do('DieAHero', { character, story: 'She holds the bridge' });
  expect(await t.sheet(character)).toMatchObject({ bennies: 6, conditions: ['dead'] });
});

test.each([
  [true, 4],
  [false, 3],
])('with selfLeadership %s, a leader’s 3 is %i, and an ally’s is 4', async (selfLeadership, result) => {
  const t = await savage({ selfLeadership });
  await t.do('Lead', { character, allies: ['thug'] });
  await t.do('RollDamage', { targets: [character, 'thug'], damage: '1d6' }, { damage: [5] });
  expect(await first(t.do('RecoverFromShaken', { character }, trait('recovery', [3])))).toMatchObject({ result });
  expect(await first(t.do('RecoverFromShaken', { character: 'thug' }, { recovery: [3] }))).toMatchObject({ result: 4 });
});
