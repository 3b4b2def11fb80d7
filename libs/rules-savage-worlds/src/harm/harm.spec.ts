import { attacker, character, first, savage, trait } from '#testing/savage-worlds';

const jump = { character, feet: 20, knowingly: true };

test('example 5: a jump of 20 feet leaves her only Shaken, unless the house rule is off', async () => {
  const [on, off] = [await savage(), await savage({ controlledFalls: false })];
  expect(await first(on.do('Fall', jump, { damage: [4, 5], ...trait('agility', [6, 3], [3]) }), 'Fell')).toMatchObject({
    damage: 7,
  });
  expect(await on.sheet(character)).toMatchObject({ wounds: 0, conditions: ['shaken'] });
  expect(await first(off.do('Fall', jump, { damage: [4, 5] }), 'Fell')).toMatchObject({ damage: 11 });
});

test('Shaken twice is a wound, a fourth incapacitates, and voiding a blow undoes the death', async () => {
  const t = await savage();
  const blow = await t.do('ApplyDamage', { character, damage: 17 });
  await t.do('ApplyDamage', { character, damage: 5 });
  expect(await t.sheet(character)).toMatchObject({ wounds: 3, conditions: ['shaken', 'incapacitated'] });
  await t.do('RollIncapacitation', { character }, trait('vigor', [4]));
  expect((await t.sheet(character)).conditions).toEqual(['dead']);
  await t.do('VoidEntries', { entries: [blow.seq], reason: 'Missed' });
  expect(await t.sheet(character)).toMatchObject({ wounds: 1, conditions: ['shaken'] });
});

test('a permanent injury bleeds until a raise', async () => {
  const t = await savage();
  await t.do('ApplyDamage', { character, damage: 21 });
  await t.do('RollIncapacitation', { character }, { ...trait('vigor', [5]), injury: [3, 4], injuryDetail: [5] });
  expect(await t.sheet(character)).toMatchObject({ attributes: { strength: 6 }, injuries: [{ lasts: 'permanent' }] });
  for (const [faces, isBleeding] of [
    [[6, 1], true],
    [[6, 5], false],
  ] as const) {
    await t.do('RollBleeding', { character }, trait('vigor', [...faces]));
    expect((await t.sheet(character)).conditions.includes('bleeding')).toBe(isBleeding);
  }
});

test('a merciful bullet gives an Extra +2 to be alive', async () => {
  const t = await savage();
  const shot = { attacker, target: 'thug', weapon: 'pistol', calledShot: 'merciful' };
  await t.do('RangedAttack', shot, { ...trait('attack', [6]), damage: [5, 5] });
  expect(await first(t.do('RollIncapacitation', { character: 'thug' }, { vigor: [2] }), 'FateDecided')).toMatchObject({
    fate: 'stable',
  });
  expect(await (await savage({ mercifulBullets: false })).refusal('RangedAttack', shot)).toMatchObject({
    code: 'house-rule-off',
  });
});

test('a healer tries once, within the hour, and Vigor heals every 5 days', async () => {
  const t = await savage();
  const [patient, treatment] = [{ character: 'captain' }, { character: 'captain', healer: character, supplies: false }];
  await t.do('ApplyDamage', { ...patient, damage: 19 });
  expect(await first(t.do('Heal', treatment, trait('healing', [6, 3])))).toMatchObject({ result: 4 });
  expect(await t.refusal('Heal', treatment)).toMatchObject({ code: 'healer-has-tried' });
  expect(await t.refusal('HealNaturally', patient)).toMatchObject({ code: 'too-soon-to-heal' });
  await t.do('AdvanceTime', { days: 5 });
  expect(await t.refusal('Heal', treatment)).toMatchObject({ code: 'too-late-to-heal' });
  expect(await first(t.do('HealNaturally', { ...patient, travel: true }, trait('vigor', [6, 6, 1])))).toMatchObject({
    result: 9,
  });
  expect((await t.sheet('captain')).wounds).toBe(0);
});

test('a roll of 8 leaves an injury for a day', async () => {
  const t = await savage();
  await t.do('ApplyDamage', { character, damage: 21 });
  await t.do('RollIncapacitation', { character }, { ...trait('vigor', [6, 5]), injury: [1, 2] });
  expect((await t.sheet(character)).injuries).toEqual([{ injury: 'arm', lasts: 'oneDay' }]);
  expect(await t.refusal('RollIncapacitation', { character })).toMatchObject({ code: 'no-roll-due' });
  await t.do('AdvanceTime', { days: 1 });
  expect((await t.sheet(character)).injuries).toEqual([]);
});

test('a grenade on the mark hurts each target, and each may soak', async () => {
  const t = await savage();
  const lob = { attacker, weapon: 'grenade', distance: 5, targets: ['captain', 'thug'] };
  await t.do('ThrowAreaWeapon', lob, {
    ...trait('attack', [4]),
    'damage:captain': [5, 5, 1],
    'damage:thug': [5, 4, 1],
  });
  await t.do('SpendBenny', { character: 'captain', use: 'soak' }, trait('soak:captain', [4]));
  expect([(await t.sheet('captain')).wounds, (await t.sheet('thug')).wounds]).toEqual([0, 1]);
});
