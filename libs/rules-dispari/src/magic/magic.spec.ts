import { codeOf, conditions, damage, diceOf, gameOf, gameWith, hurt, npc, pc, tested } from '#testing/dispari';

const mage = (id, more?) => pc(id, [3, 3, 6, 4], { pyromancer: 5, cook: 3 }, more);
const caster = { character: 'murfaz', profession: 'pyromancer' };
const fire = (more = {}) => ({ caster, power: 2, targets: ['a'], resistWith: 'des', damage: 'wounds', ...more });
const table = () => gameOf(mage('murfaz'), mage('ada'), npc('a', undefined, {}, { gear: ['heavyArmour'] }), npc('b'));

test('a failed spell still strains, and a reroll keeps the strain', async () => {
  const t = await table();
  expect(damage(await t.do('CastSpell', fire(), { test: 7, 'stress:murfaz': 1 }))).toEqual([['murfaz', 'madness', 1]]);
  const again = await t.do('SpendLuck', { character: 'murfaz', use: 'reroll' }, { test: 9, 'resist:a': 1 });
  expect(damage(again)).toEqual([
    ['murfaz', 'madness', 1],
    ['a', 'wounds', 12],
  ]);
});

test('with two ties the damage is halved and then rolled', async () => {
  const entry = await (await table()).do('CastSpell', fire(), { test: 8, 'stress:murfaz': 0, 'resist:a': 2 });
  expect(diceOf(entry)).toEqual({ test: 11, 'stress:murfaz': 2, 'resist:a': 6, 'graze:a': 6 });
});

test('several targets take less, and the willing do not resist', async () => {
  const spell = fire({ targets: ['a', 'b'], willing: ['b'], reinforcement: 1, time: 'tenMinutes' });
  const entry = await (await table()).do('CastSpell', spell, { test: 7, 'stress:murfaz': 0, 'resist:a': 4 });
  expect([tested(entry).difficulty, damage(entry)]).toEqual([6, [['b', 'wounds', 8]]]);
});

test('a ritual takes an hour and one profession, and strains everyone', async () => {
  const t = await table();
  const ritual = (time, profession) =>
    ['CastSpell', { caster, power: 1, time, helpers: [{ character: 'ada', profession }] }] as const;
  expect(await codeOf(t, ...ritual('tenMinutes', 'pyromancer'))).toBe('ritual-time');
  expect(await codeOf(t, ...ritual('hour', 'cook'))).toBe('ritual-profession');
  const entry = await t.do(...ritual('day', 'Pyromancer'), {
    test: 0,
    'helper:ada': 2,
    'stress:murfaz': 1,
    'stress:ada': 1,
  });
  expect([tested(entry), damage(entry).length]).toMatchObject([{ difficulty: 1, outcome: 'success' }, 2]);
});

test('strain defers a trauma, and brings catalepsy', async () => {
  const t = await table();
  const strain = (points) => t.do('CastSpell', { caster, power: 5 }, { test: 0, 'stress:murfaz': points });
  await hurt(t, 'murfaz', 'madness', 11);
  await strain(1);
  expect(await conditions(t, 'murfaz')).toEqual(['anxious', 'overwrought']);
  await hurt(t, 'murfaz', 'madness', 1);
  await strain(3);
  expect(await conditions(t, 'murfaz')).toEqual(['anxious', 'overwrought', 'traumatised', 'cataleptic']);
  expect(await codeOf(t, 'CastSpell', { caster, power: 1 })).toBe('cannot-act');
});

test('armour hinders a spell, and the settings rule its difficulty and whether there is magic at all', async () => {
  const t = await gameWith({ spellDifficulty: 3 }, mage('murfaz', { gear: ['heavyArmour'] }));
  expect(tested(await t.do('CastSpell', { caster, power: 2 }))).toMatchObject({ pool: 9, difficulty: 6 });
  await t.do('ChangeSettings', { settings: { magic: false } });
  expect(await codeOf(t, 'CastSpell', { caster, power: 2 })).toBe('rule-switched-off');
});
