import { adjust, codeOf, conditions, damage, gameOf, gameWith, GIORGIO, hurt, npc, pc, tested } from '#testing/dispari';

const hero = (more, professions?) => pc('hero', undefined, professions, more);
const SENSE = { name: 'combat sense', bonus: 2, versatility: 4 };
const FLAWS = [
  { name: 'wanted', cost: -5 },
  { name: 'lame', cost: -3 },
];

test.each([
  ['characteristic-budget', pc('a', [5, 4, 4, 4])],
  ['characteristic-range', pc('a', [7, 3, 3, 3])],
  ['profession-budget', hero({}, { thief: 5 })],
  ['profession-range', hero({}, { thief: 6, cook: 2 })],
  ['listed-twice', hero({}, { thief: 4, THIEF: 4 })],
  ['gear-range', hero({ items: [{ id: 'wall', name: 'Wall', armour: 4 }] })],
  ['talent-balance', hero({ talents: [SENSE] })],
  ['talent-cap', hero({ talents: [SENSE, { name: 'rich', cost: 3 }, ...FLAWS], cyberpsychosis: 3 })],
  ['talent-cost', hero({ talents: [{ name: 'odd', cost: 4 }] })],
  ['talent-versatility', hero({ talents: [{ name: 'odd', bonus: 1, versatility: 6 }] })],
  ['no-such-people', hero({ people: 'elf' })],
])('a new character is refused for %s', async (code, character) => {
  expect(await codeOf(await gameWith({ talents: 'heroic' }), 'CreateCharacter', character)).toBe(code);
});

test('the native language is a profession at 6, outside the budget, that never rises', async () => {
  const t = await gameOf(hero({ language: 'Friulian' }));
  expect((await t.sheet('hero')).professions[2]).toMatchObject({ name: 'Friulian', level: 6, rank: 'master' });
  await t.do('StartSession');
  await t.do('RollTest', { character: 'hero', characteristic: 'men', profession: 'friulian' }, { test: 9 });
  expect((await t.do('EndSession')).rolls).toEqual([]);
  expect(await codeOf(t, 'Train', { character: 'hero', profession: 'Friulian' })).toBe('native-language');
});

test('a talent adds its dice once, and a setting lets professions pay for it', async () => {
  const talents = [SENSE, FLAWS[0]];
  const t = await gameWith({ talents: 'heroic', talentsFromProfessions: true }, hero({ talents }, { scout: 5 }));
  const test = { character: 'hero', characteristic: 'des', talents: ['combat sense', 'Combat Sense'] };
  expect(tested(await t.do('RollTest', test)).pool).toBe(6);
});

test('once the GM keeps a list, talents come from it', async () => {
  const t = await gameWith({ talents: 'heroic', talentsOnOffer: [SENSE, ...FLAWS] });
  expect(await codeOf(t, 'CreateCharacter', hero({ talents: [{ name: 'rich', cost: 3 }] }))).toBe(
    'talent-not-on-offer',
  );
  await t.do('CreateCharacter', hero({ talents: [SENSE, ...FLAWS].map(({ name }) => ({ name })) }));
  expect((await t.sheet('hero')).talents[0]).toEqual({ ...SENSE, cost: 8 });
});

test('a troll’s characteristics change after the budget, and only fire wounds it', async () => {
  const talents = [
    { name: 'huge', characteristic: 'cor', change: 1 },
    { name: 'regrowth', cost: 5, woundedOnlyBy: ['fire'] },
    { name: 'dim', characteristic: 'men', change: -2 },
  ];
  const t = await gameWith({ talents: 'heroic', peoples: [{ name: 'troll', talents }] }, hero({ people: 'Troll' }));
  expect((await t.sheet('hero')).characteristics).toEqual({ cor: 5, des: 4, men: 2, ego: 4 });
  expect(damage(await hurt(t, 'hero', 'wounds', 3))).toEqual([['hero', 'stun', 3]]);
  const burn = await t.do('ApplyDamage', { character: 'hero', track: 'wounds', amount: 3, source: 'Fire' });
  expect(damage(burn)).toEqual([['hero', 'wounds', 3]]);
  expect(await codeOf(t, 'CreateCharacter', pc('b', [6, 4, 2, 4], undefined, { people: 'troll' }))).toBe(
    'characteristic-range',
  );
});

test('cyberpsychosis counts only on top of ordinary madness', async () => {
  const t = await gameWith({ talents: 'realistic' }, hero({ talents: [{ name: 'arm', cost: 5 }], cyberpsychosis: 5 }));
  expect(await conditions(t, 'hero')).toEqual([]);
  await hurt(t, 'hero', 'madness', 3);
  expect(await conditions(t, 'hero')).toEqual(['anxious', 'overwrought']);
  await t.do('Recover', { character: 'hero', track: 'madness', care: true });
  expect(await t.sheet('hero')).toMatchObject({ conditions: [], cyberpsychosis: 5 });
});

test('six ordinary thugs with knives are one secret command, and fight with their profession', async () => {
  const t = await gameOf(GIORGIO, npc('thug-2'));
  const entry = await t.do('AddNpcs', { name: 'Thug', count: 6, gear: ['knife'] });
  expect(await t.asPlayer('giorgio').entry(entry.seq)).toMatchObject({ redacted: true });
  expect(await t.sheet('thug-7')).toMatchObject({ name: 'Thug 7', luck: 0, items: [{ id: 'knife' }] });
  const stab = { attacker: { character: 'thug-1' }, defender: { character: 'giorgio' }, weapon: 'knife' };
  expect((await t.preview('MeleeAttack', stab)).rolls[0]).toMatchObject({ name: 'attack', count: 8 });
});

test('a zombie feels nothing until it is destroyed', async () => {
  const t = await gameOf();
  await t.do('AddNpcs', { template: 'zombie' });
  expect(damage(await hurt(t, 'zombie', 'stun', 9))).toEqual([]);
  await hurt(t, 'zombie', 'wounds', 24);
  expect(await t.sheet('zombie')).toMatchObject({ penalty: 0, conditions: [] });
  await hurt(t, 'zombie', 'wounds', 1);
  expect(await conditions(t, 'zombie')).toEqual(['dead']);
});

test('a sheet’s lists can be sent back as they were read', async () => {
  const t = await gameOf(GIORGIO);
  const sheet = await t.sheet('giorgio');
  await adjust(t, 'giorgio', { professions: sheet.professions, items: sheet.items });
  expect(await t.sheet('giorgio')).toEqual(sheet);
});
