import { DECK, Distribution, drawCards, parseNotation, readGivenRoll, throwFaces } from './index.js';

const request = (kind, count, sides, more = {}) => ({ name: 'roll', kind, count, sides, ...more });

describe('notation', () => {
  test.each([
    ['2d6+3', [[1, 'sum', 2, 6]], 3],
    [' D20 - 1 ', [[1, 'sum', 1, 20]], -1],
    ['d%', [[1, 'sum', 1, 100]], 0],
    [
      '1d10!-1d4+2-5',
      [
        [1, 'exploding', 1, 10],
        [-1, 'sum', 1, 4],
      ],
      -3,
    ],
    ['4DD', [[1, 'odd', 4, 6]], 0],
  ])('reads %s', (text, dice, modifier) => {
    expect(parseNotation(text)).toEqual({
      dice: dice.map(([sign, kind, count, sides]) => ({ sign, kind, count, sides })),
      modifier,
    });
  });

  test.each([
    '',
    '3',
    'd',
    '0d6',
    '1d1!',
    '1001d6',
    '600d6+600d6',
    '2d6+',
    '2d6++3',
    '1d6+1000001',
    '1d1000001',
    '2d6*2',
  ])('refuses "%s"', (text) => {
    expect(parseNotation(text)).toBeUndefined();
  });
});

describe('a table’s roll', () => {
  test.each([
    [request('odd', 4, 6), [3, 3, 2, 5], 3],
    [request('odd', 4, 6), 4, 4],
    [request('sum', 2, 6), [6, 1], 7],
    [request('exploding', 2, 6), [6, 6, 1, 3], 16],
    [request('cards', 2, 54), ['7C', 'red-joker'], null],
  ])('for %j of %j totals %s', (wanted, given, total) => {
    expect(readGivenRoll(wanted, given)).toMatchObject({ total, source: 'table' });
  });

  test.each([
    [request('odd', 4, 6), 5, 'value'],
    [request('sum', 2, 6), 7, 'notFaces'],
    [request('sum', 2, 6), [3], 'count'],
    [request('sum', 1, 6), [0], 'value'],
    [request('exploding', 1, 6), [6], 'count'],
    [request('exploding', 1, 6), [3, 6], 'count'],
    [request('cards', 2, 54), ['7C', '7C'], 'value'],
    [request('cards', 1, 54, { out: ['7C'] }), ['7C'], 'value'],
  ])('for %j of %j does not fit', (wanted, given, misfit) => {
    expect(readGivenRoll(wanted, given)).toBe(misfit);
  });
});

test('an exploding die is thrown until it settles', () => {
  const faces = [6, 6, 2, 3];
  expect(throwFaces(request('exploding', 2, 6), () => faces.shift())).toEqual([6, 6, 2, 3]);
});

test('cards come from what is left of the deck, each once', () => {
  expect(drawCards(54, ['2S'], () => 1)).toEqual(DECK.slice(1));
});

describe('odds', () => {
  test('are exact fractions', () => {
    expect(Distribution.oddDice(4).against(1)).toEqual({ success: 11 / 16, tie: 4 / 16, failure: 1 / 16 });
    expect(Distribution.die(20).chance((face) => face <= 15)).toBe(0.75);
    expect(Distribution.die(6).against(Distribution.die(6))).toEqual({
      success: 15 / 36,
      tie: 6 / 36,
      failure: 15 / 36,
    });
    expect(
      Distribution.die(20)
        .combine(Distribution.die(20), Math.max)
        .chance((best) => best === 20),
    ).toBe(39 / 400);
  });

  test('follow an exploding die', () => {
    expect(Distribution.explodingDie(6).chance((total) => total >= 8)).toBeCloseTo(5 / 36, 15);
    expect(Distribution.explodingDie(6).chance((total) => total === 12)).toBe(0);
  });

  test('hold for a thousand dice a side', () => {
    const { success, tie, failure } = Distribution.oddDice(1000).against(Distribution.oddDice(1000));
    expect(success).toBeCloseTo(failure, 12);
    expect(tie).toBeCloseTo(0.017839, 6);
  });
});
