import { attacked, codeOf, conditions, damage, diceOf, gameOf, GIORGIO, hurt, npc, pc } from '#testing/dispari';

const character = 'giorgio';
const melee = (attacker, defender, more = {}) => ({
  attacker: { character: attacker },
  defender: { character: defender },
  ...more,
});
const shot = (more = {}, attacker = {}) => ({
  attacker: { character, profession: 'cop', ...attacker },
  target: 'thug',
  weapon: 'pistol',
  distance: 15,
  ...more,
});

async function fight(...cast) {
  const t = await gameOf(GIORGIO, npc('thug'), ...cast);
  await t.do('StartScene', {}, { side: 1 });
  return t;
}

test('driving and shooting share seven dice, and leave none for a defence', async () => {
  const t = await fight();
  const drive = { character, characteristic: 'des', profession: 'cop', borderline: true };
  expect(await codeOf(t, 'RollTest', { ...drive, actionDice: 6 })).toBe('too-many-action-dice');
  await t.do('RollTest', { ...drive, actionDice: 3 });
  expect(diceOf(await t.do('RangedAttack', shot(), { attack: 0 }))).toEqual({ attack: 4 });
  expect(await codeOf(t, 'RollTest', drive)).toBe('no-dice-left');
  expect(diceOf(await t.do('RollTest', drive, undefined, { waive: 'Adrenaline' }))).toEqual({ test: 5 });
  expect(diceOf(await t.do('MeleeAttack', melee('thug', character), { attack: 1 }))).toEqual({ attack: 4 });
});

test('a stance divides the dice, and each target is struck once a round', async () => {
  const t = await fight(npc('goon'));
  await t.do('SetStance', { character, attackDice: 3, defenceDice: 2, meleeProfession: 'COP' });
  expect(diceOf(await t.do('MeleeAttack', melee(character, 'thug'), { attack: 0, defence: 1 })).attack).toBe(3);
  expect(await codeOf(t, 'MeleeAttack', melee(character, 'thug'))).toBe('same-target');
  expect(diceOf(await t.do('MeleeAttack', melee('goon', character), { attack: 0, defence: 1 })).defence).toBe(2);
  expect((await t.scene()).combatants[0]).toMatchObject({ character, diceLeft: 2 });
});

test('a power blow’s graze is rolled whole, and then meets the armour', async () => {
  const t = await gameOf(GIORGIO, npc('knight', undefined, {}, { gear: ['lightArmour', 'shield'] }));
  const entry = await t.do('MeleeAttack', melee(character, 'knight', { weapon: 'knife', powerDice: 2 }), {
    attack: 1,
    defence: 1,
    graze: 7,
  });
  expect(diceOf(entry)).toEqual({ attack: 1, defence: 4, graze: 9 });
  expect(damage(entry)).toEqual([['knight', 'wounds', 3]]);
  expect(await codeOf(t, 'MeleeAttack', melee(character, 'knight', { powerDice: 4 }))).toBe('too-many-power-dice');
});

test('mixed damage is split, but its graze is all stun; the unconscious do not defend', async () => {
  const t = await gameOf(npc('ogre', undefined, {}, { gear: ['greatClub'] }), npc('thug'));
  const club = (dice) => t.do('MeleeAttack', melee('ogre', 'thug', { weapon: 'great-club' }), dice);
  expect(damage(await club({ attack: 2, defence: 1, split: 3 }))).toEqual([
    ['thug', 'wounds', 3],
    ['thug', 'stun', 5],
  ]);
  expect(damage(await club({ attack: 1, defence: 1, graze: 8 }))).toEqual([['thug', 'stun', 8]]);
  expect(diceOf(await club({ attack: 1 }))).toEqual({ attack: 4, split: 8 });
});

test.each([
  [{ distance: 0 }, 2],
  [{ distance: 20 }, 3],
  [{ distance: 20.5 }, 4],
  [{ distance: 200 }, 12],
  [{ cover: 2, aim: 'round' }, 4],
  [{ aim: 'sight' }, 1],
])('a pistol shot with %j has difficulty %i', async (more, difficulty) => {
  expect(attacked(await (await fight()).do('RangedAttack', shot(more), { attack: 0 })).difficulty).toBe(difficulty);
});

test('shots stay within ten ranges, and several in a round are unaimed', async () => {
  const t = await fight();
  const fire = (more?) => ['RangedAttack', shot(more, { actionDice: 2 }), { attack: 0 }] as const;
  expect(await codeOf(t, ...fire({ distance: 201 }))).toBe('out-of-range');
  await t.do(...fire());
  await t.do(...fire());
  expect(await codeOf(t, ...fire({ aim: 'round' }))).toBe('one-shot-a-round');
  await t.do('NextRound');
  await t.do(...fire({ aim: 'round' }));
  expect(await codeOf(t, ...fire())).toBe('one-shot-a-round');
});

test('a bow caps a stronger archer and hinders a weaker one', async () => {
  const bows = [3, 7].map((builtFor) => ({ id: `bow-${builtFor}`, name: 'Bow', weapon: { offence: 2, builtFor } }));
  const t = await gameOf({ ...GIORGIO, items: bows }, npc('thug'));
  expect((await t.sheet(character)).items.map(({ reach }) => reach)).toEqual([16, 24, undefined, 20]);
  expect(damage(await t.do('RangedAttack', shot({ weapon: 'bow-3' }), { attack: 7 }))).toEqual([['thug', 'wounds', 6]]);
  const strained = await t.do('RangedAttack', shot({ weapon: 'bow-7' }), { attack: 7, draw: [1, 3] });
  expect([attacked(strained).difficulty, damage(strained)]).toEqual([5, [['thug', 'wounds', 10]]]);
});

test('a crossbow must be reloaded, which takes a success', async () => {
  const t = await gameOf({ ...GIORGIO, gear: ['crossbow'] }, npc('thug'));
  const fire = ['RangedAttack', shot({ weapon: 'crossbow' }), { attack: 7 }] as const;
  const reload = (test) => t.do('Reload', { actor: { character }, weapon: 'crossbow' }, { test });
  await t.do(...fire);
  await reload(2);
  expect(await codeOf(t, ...fire)).toBe('unloaded');
  await reload(3);
  expect(damage(await t.do(...fire))).toEqual([['thug', 'wounds', 6]]);
});

test('each target of a grenade dodges for itself, and the grenade is gone', async () => {
  const t = await gameOf({ ...GIORGIO, gear: ['grenade'] }, npc('a'), npc('b'), npc('c'));
  const blast = {
    attacker: { character, profession: 'cop' },
    targets: ['a', 'b', 'c'],
    weapon: 'grenade',
    distance: 10,
  };
  const entry = await t.do('AreaAttack', blast, { attack: 5, 'dodge:a': 1, 'dodge:b': 2, 'graze:b': 4, 'dodge:c': 3 });
  expect(damage(entry)).toEqual([
    ['a', 'wounds', 9],
    ['b', 'wounds', 4],
  ]);
  expect((await t.sheet(character)).items).toEqual([]);
});

test('between two players, one declares and the other answers', async () => {
  const t = await fight(pc('ada'));
  expect(await codeOf(t.asPlayer(character), 'MeleeAttack', melee(character, 'ada'))).toBe('not-your-character');
  await t
    .asPlayer(character)
    .do('DeclareAttack', { attacker: { character }, target: 'ada', weapon: 'knife', powerDice: 1 });
  expect(await codeOf(t, 'NextRound')).toBe('attack-unanswered');
  const [{ answer }] = (await t.scene()).pending;
  expect(await codeOf(t.asPlayer(character), answer.command, answer.data)).toBe('not-your-character');
  expect(damage(await t.do(answer.command, answer.data, { attack: 2, defence: 1 }))).toEqual([['ada', 'wounds', 7]]);
  expect((await t.scene()).pending).toEqual([]);
});

test('a grapple holds from the next round until one breaks free or drops', async () => {
  const t = await fight();
  const round = (goal?) => ['RunGrapple', { actor: { character: 'thug', goal }, opponent: { character } }] as const;
  expect(
    damage(await t.do('MeleeAttack', melee('thug', character, { grapple: true }), { attack: 1, defence: 1 })),
  ).toEqual([]);
  expect(await codeOf(t, ...round())).toBe('grapple-next-round');
  await t.do('NextRound');
  expect(await codeOf(t, 'RangedAttack', shot())).toBe('grappling');
  await t.do(...round('disarm'), { test: 2, opponent: 1 });
  expect((await t.sheet(character)).items[0]).toMatchObject({ id: 'knife', equipped: false });
  await t.do('NextRound');
  expect(damage(await t.do(...round(), { test: 0, opponent: 1 }))).toEqual([['thug', 'stun', 5]]);
  expect(await conditions(t, character)).toEqual(['grappling']);
  await hurt(t, 'thug', 'stun', 11);
  expect(await conditions(t, character)).toEqual([]);
});

test('an NPC who only lurks stays off the list that the table sees', async () => {
  const t = await fight(npc('sniper'));
  await t.do('RollTest', { character: 'sniper', characteristic: 'des' }, undefined, { secret: true });
  await t.do('MeleeAttack', melee('thug', character));
  expect((await t.scene()).combatants.map((each) => each.character)).toEqual([character, 'thug']);
});

test('within a side those who tie roll again, which a preview does not promise', async () => {
  const t = await fight(pc('ada'), pc('bea'));
  const roll = { characters: [character, 'ada', 'bea', 'thug'] };
  expect((await t.preview('RollInitiative', roll)).rolls).toHaveLength(4);
  expect((await t.preview('RollInitiative', { characters: ['ada', 'bea'] })).rolls).toHaveLength(2);
  const first = { 'initiative:giorgio': 2, 'initiative:ada': 1, 'initiative:bea': 2, 'initiative:thug': 4 };
  await t.do('RollInitiative', roll, { ...first, 'initiative:giorgio:2': 0, 'initiative:bea:2': 1 });
  expect((await t.scene()).combatants.map((each) => each.character)).toEqual(['bea', character, 'ada', 'thug']);
});

test('the preview of an attack on the dead has a warning in place of the odds', async () => {
  const table = await gameOf(npc('killer'), npc('body'));
  const blow = { attacker: { character: 'killer' }, defender: { character: 'body' } };
  expect(await table.preview('MeleeAttack', blow)).toMatchObject({ warnings: undefined, odds: expect.anything() });
  await table.do('ApplyDamage', { character: 'body', track: 'wounds', amount: 20 });
  const { warnings, odds } = await table.preview('MeleeAttack', blow);
  expect([warnings, odds]).toEqual([[expect.stringMatching(/is already dead/)], undefined]);
});
