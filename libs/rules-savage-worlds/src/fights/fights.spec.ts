import { attacker, character, first, savage, trait } from '#testing/savage-worlds';

const slash = { attacker, defender: { character: 'captain' }, weapon: 'sword' };
const soak = { character: 'captain', use: 'soak' };
const blow = { ...trait('attack', [7], [6, 4]), strength: [4], damage: [5], raise: [6, 2] };

test('example 2: 17 damage is two wounds, one Soak leaves one, and the table sees no Toughness', async () => {
  const t = await savage();
  const entry = t.asPlayer(character).do('MeleeAttack', slash, blow);
  expect(await first(entry, 'AttackResolved')).toMatchObject({ result: 10, damage: 17 });
  expect((await entry).explanation.join()).not.toMatch(/Toughness|Parry/);
  await t.do('SpendBenny', soak, trait('soak', [5]));
  expect(await t.sheet('captain')).toMatchObject({ wounds: 1, bennies: 1, conditions: ['shaken'] });
  expect(await t.refusal('SpendBenny', soak)).toMatchObject({ code: 'nothing-to-soak' });
  await t.do('SpendBenny', { ...soak, use: 'reroll' }, trait('soak', [6, 2]));
  expect(await t.sheet('captain')).toMatchObject({ wounds: 0, conditions: [] });
});

test.each([
  [[8, 4], {}, true, true],
  [[8, 5], {}, true, false],
  [[8, 5], { weapon: 'gloves' }, true, true],
  [[8, 5], {}, false, true],
])('example 8: a punch of %j %j, with the limit %s, knocks out: %s', async (strength, more, nonlethalLimit, isOut) => {
  const t = await savage({ nonlethalLimit });
  const punch = { attacker, defender: { character: 'thug' }, nonlethal: true, ...more };
  await t.do('MeleeAttack', punch, { ...trait('attack', [5], [1]), strength, ...(isOut && { hours: [4] }) });
  expect((await t.sheet('thug')).conditions.includes('knockedOut')).toBe(isOut);
  await t.do('AdvanceTime', { hours: 4 });
  expect((await t.sheet('thug')).conditions.includes('incapacitated')).toBe(!isOut);
});

test('range, cover, called shots, ganging up and the flat of a blade', async () => {
  const t = await savage();
  const shot = { attacker, target: 'captain', weapon: 'pistol', range: 'medium', cover: 'light', calledShot: 'head' };
  const fired = t.do('RangedAttack', shot, { ...trait('attack', [8, 3]), damage: [1, 1] });
  expect(await first(fired, 'AttackResolved')).toMatchObject({ result: 4, damage: 6 });
  const flat = t.do('MeleeAttack', { ...slash, gangingUp: 9, nonlethal: true }, trait('attack', [2]));
  expect(await first(flat, 'AttackResolved')).toMatchObject({ result: 5, outcome: 'miss' });
});

test('cards set the order, a Joker helps and shuffles, and extra actions cost 2', async () => {
  const t = await savage();
  const result = async (more?) =>
    (await first(t.do('RollTest', { character, trait: 'agility', ...more }, trait('test', [5])))).result;
  await t.do('StartFight', { characters: [character, 'captain', 'thug'] }, { initiative: ['KD', 'KS', 'AC'] });
  expect((await t.scene())?.combatants.map((each) => each.character)).toEqual(['thug', 'captain', character]);
  expect([await result({ actions: 2 }), await result(), await result()]).toEqual([3, 3, 1]);
  expect(await t.refusal('NextRound', {}, { initiative: ['KD', '2S', '3S'] })).toMatchObject({ code: 'wrong-dice' });
  await t.do('NextRound', {}, { initiative: ['2S', '3S', 'red-joker'] });
  expect(await result()).toBe(7);
  await t.do('NextRound', { leaving: ['thug'] }, { initiative: ['KD', '2S'] });
  await t.do('EndFight');
  expect([await result({ actions: 2 }), await t.scene()]).toEqual([5, undefined]);
});

test('the Shaken cannot act, and with actAfterShaken off a plain recovery takes the turn', async () => {
  const t = await savage({ actAfterShaken: false });
  await t.do('StartFight', { characters: [character] }, { initiative: ['2S'] });
  await t.do('ApplyDamage', { character, damage: 5 });
  expect(await t.refusal('MeleeAttack', slash)).toMatchObject({ code: 'shaken' });
  await t.do('RecoverFromShaken', { character }, trait('recovery', [4]));
  expect(await t.refusal('MeleeAttack', slash)).toMatchObject({ code: 'turn-spent' });
});
