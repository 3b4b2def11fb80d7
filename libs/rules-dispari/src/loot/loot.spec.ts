import { codeOf, gameOf, GIORGIO, pc, tested } from '#testing/dispari';
import { events } from '#testing/table';

const character = 'giorgio';

async function looted(strength, quantity, singleUse = false) {
  const t = await gameOf({ ...GIORGIO, gear: [] }, pc('ada'));
  await t.do('StartSession');
  await t.do('DeclareLoot', {
    character,
    item: { id: 'darts', name: 'Darts', quantity },
    opponent: { name: 'Elf', strength },
    singleUse,
  });
  return t;
}

test.each([
  ['weak', 1, true, 3, [], { value: 0, bonus: 0, ability: 0, quantity: 0 }],
  ['average', 1, false, 4, 1, { value: 2, bonus: 1, ability: 1, quantity: 1 }],
  ['strong', 30, false, 3, 1, { value: 1, quantity: 5 }],
  ['veryStrong', 20, false, 4, 0, { value: 2, quantity: 20 }],
  ['veryStrong', 500, false, 4, 0, { value: 1, quantity: 100 }],
  ['veryStrong', 1, true, 4, 0, { value: 7, ability: 5 }],
])(
  'loot from a %s opponent, × %i, single use %s, rolling %i',
  async (strength, quantity, singleUse, value, bonus, expected) => {
    const end = await (
      await looted(strength, quantity, singleUse)
    ).do('EndSession', {}, { 'loot:darts': value, 'bonus:darts': bonus });
    expect(events(end, 'LootAppraised')).toMatchObject([expected]);
  },
);

test('loot is appraised wherever it has gone, adds its bonus and spends its charges', async () => {
  const t = await looted('veryStrong', 2, true);
  await t.do('Transfer', { from: character, to: [{ character: 'ada', item: 'darts' }] });
  const describe = ['DescribeAbility', { character: 'ada', item: 'darts', text: 'They hum.' }] as const;
  expect(await codeOf(t, ...describe)).toBe('no-ability');
  await t.do('EndSession', {}, { 'loot:darts': 1, 'bonus:darts': 2 });
  await t.do(...describe);
  expect(tested(await t.do('RollTest', { character: 'ada', characteristic: 'des', item: 'darts' })).pool).toBe(6);
  expect((await t.sheet('ada')).items).toMatchObject([{ quantity: 1, abilityText: 'They hum.' }]);
  expect(await codeOf(t, 'SpendCharge', { character: 'ada', item: 'darts', quantity: 2 })).toBe('not-enough');
  await t.do('SpendCharge', { character: 'ada', item: 'darts' });
  expect((await t.sheet('ada')).items).toEqual([]);
});

test('sharing a batch does not multiply its special pieces', async () => {
  const t = await looted('strong', 30);
  await t.do('EndSession', {}, { 'loot:darts': 3, 'bonus:darts': 1 });
  await t.do('Transfer', { from: character, to: [{ character: 'ada', item: 'darts', quantity: 27 }] });
  expect([(await t.sheet(character)).items[0].special, (await t.sheet('ada')).items[0].special]).toEqual([3, 2]);
});

test('luck settles a vote only when it is tied', async () => {
  const t = await gameOf(GIORGIO, pc('ada'));
  const vote = (choice, dice?) =>
    t.do(
      'VoteOnLoot',
      {
        votes: [
          { character, choice: 'Horn' },
          { character: 'ada', choice },
        ],
      },
      dice,
    );
  expect((await vote('horn')).rolls).toEqual([]);
  expect(events(await vote('Hide', { 'luck:giorgio': 1, 'luck:ada': 2 }), 'LootChosen')).toEqual([
    { choice: 'Hide', luckiest: 'ada' },
  ]);
});
