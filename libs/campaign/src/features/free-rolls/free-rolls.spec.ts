import { duel } from '#testing/duel';
import { events, tableOf } from '#testing/table';

let table;

beforeEach(async () => {
  table = await tableOf(duel);
});

const rolled = (notation, dice?) => table.do('RollDice', { notation }, dice);

test.each([
  ['2d20kh1+5', { roll: [7, 15] }, 20],
  ['4d6dl1', { roll: [1, 4, 6, 3] }, 13],
  ['4dF', { roll: [1, 2, 3, 3] }, 1],
  ['6d6>=5', { roll: [1, 5, 6, 4, 2, 5] }, 3],
  ['2d6r1', { roll: [1, 1, 4, 3] }, 7],
  ['2d6ro<=2', { roll: [2, 1, 5] }, 6],
  ['(2d6+6)*5', { roll: [2, 3] }, 55],
  ['d6*10+d6', { roll: [4], 'roll:2': [2] }, 42],
  ['(2d6+1)/2', { roll: [2, 4] }, 3],
  ['2W10 – 3 [cold]', { roll: [0, 4] }, 11],
  ['/r 1d20+5 attack', { roll: [9] }, 14],
  ['d%', { roll: [0] }, 100],
])('%s with %j comes to %d', async (notation, dice, total) => {
  expect(events(await rolled(notation, dice), 'DiceRolled')).toEqual([{ notation, total }]);
});

test('a face that does not count is marked, and still belongs to the roll’s total', async () => {
  const entry = await rolled('4d6dl1', { roll: [4, 1, 6, 3] });
  expect(entry.rolls).toMatchObject([{ total: 14, value: 13, dropped: [1] }]);
  expect(entry.explanation[0]).toContain('4, (1), 6, 3 → 13');
});

test.each(['3d6r1', '3d6r6', '3d6r3', '3d6r<=5', '3d6ro<=6'])(
  '%s is previewed, and rolled by the ledger',
  async (notation) => {
    const { totals, rolls } = await table.preview('RollDice', { notation });
    expect(rolls).toMatchObject([{ count: 3, scoring: { reroll: {} } }]);
    expect(totals.map(({ total }) => total)).toContain(events(await rolled(notation), 'DiceRolled')[0].total);
  },
);

test('the preview has exact odds, or says that there are none', async () => {
  const { totals } = await table.preview('RollDice', { notation: '2d20kh1+5' });
  expect(totals.at(-1)).toEqual({ total: 25, chance: expect.closeTo(39 / 400, 12) });
  expect((await table.preview('RollDice', { notation: '1000d1000kh500' })).totals).toBeNull();
  expect((await rolled('1000d1000kh500')).rolls[0].dropped).toHaveLength(500);
});

test.each([
  ['d1!', 'for ever'],
  ['2d6r<=6', 'for ever'],
  ['2d6 + ?3', 'at “?3”'],
  ['5', 'no die'],
  ['1001d6', '1000 dice'],
])('%s is refused with its cause', async (notation, cause) => {
  await expect(rolled(notation)).rejects.toThrow(cause);
});
