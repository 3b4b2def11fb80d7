import { Distribution, throwDice } from '#dice';
import { Chance } from '#testing/chance';
import { LEAST_P, luckOf, roughLuckOf } from './chance.js';

const d = (sides: number) => Distribution.die(sides);

test.each([
  ['one d6', { 'sum:6': 1 }, d(6)],
  ['three d6', { 'sum:6': 3 }, d(6).times(3)],
  ['ten odd dice', { 'odd:6': 10 }, Distribution.oddDice(10)],
  ['a thousand odd dice', { 'odd:6': 1000 }, Distribution.oddDice(1000)],
  ['an exploding d2', { 'exploding:2': 1 }, Distribution.explodingDie(2)],
  ['fifty exploding d2', { 'exploding:2': 50 }, Distribution.explodingDie(2).times(50)],
  [
    'an exploding d2 among many d6',
    { 'exploding:2': 1, 'sum:6': 300 },
    Distribution.explodingDie(2).plus(d(6).times(300)),
  ],
  ['five exploding d6', { 'exploding:6': 5 }, Distribution.explodingDie(6).times(5)],
  [
    'a mix',
    { 'sum:100': 1, 'odd:6': 200, 'exploding:10': 2 },
    d(100).plus(Distribution.oddDice(200)).plus(Distribution.explodingDie(10).times(2)),
  ],
])('the p-value of %s is that of the exact distribution', (_name, handful, exact) => {
  const { expected } = luckOf(handful, exact.min);
  for (let total = exact.min; total <= Math.min(exact.max, 4 * expected); total += Math.ceil(expected / 40)) {
    const tail = Math.min(
      exact.chance((each) => each <= total),
      exact.chance((each) => each >= total),
    );
    expect(luckOf(handful, total).pValue).toBeCloseTo(Math.min(1, 2 * tail), 10);
  }
});

test('three sixes on three dice happen once in 216, and as rare a low counts too', () => {
  expect(luckOf({ 'sum:6': 3 }, 18)).toEqual({
    expected: 10.5,
    zScore: expect.closeTo(7.5 / Math.sqrt(35 / 4), 10),
    pValue: expect.closeTo(2 / 216, 11),
  });
});

test('an exploding d6 averages 4.2, with a variance of 10.64', () => {
  expect(luckOf({ 'exploding:6': 1 }, 9)).toMatchObject({
    expected: 4.2,
    zScore: expect.closeTo(4.8 / Math.sqrt(10.64), 10),
  });
});

test('a million dice follow the normal curve, and a die of a million sides does not', () => {
  expect(luckOf({ 'odd:6': 1e6 }, 500_980).pValue).toBeCloseTo(0.0501, 4);
  expect(luckOf({ 'sum:1000000': 1 }, 950_001).pValue).toBeCloseTo(0.1, 3);
  expect(luckOf({ 'sum:6': 1000 }, 6000).pValue).toBe(LEAST_P);
});

test('fair dice are called unlucky one time in twenty at most, and loaded dice nearly always', () => {
  const chance = new Chance(1);
  const shareFlagged = (die: (sides: number) => number) => {
    const totals = Array.from(
      { length: 1000 },
      () => throwDice({ name: 'roll', kind: 'sum', count: 200, sides: 6 }, die).total,
    );
    return totals.filter((total) => luckOf({ 'sum:6': 200 }, total).pValue < 0.05).length / totals.length;
  };
  const fair = shareFlagged((sides) => chance.between(1, sides));
  expect(fair).toBeGreaterThan(0.025);
  expect(fair).toBeLessThan(0.07);
  expect(shareFlagged((sides) => (chance.odds(0.25) ? 6 : chance.between(1, sides)))).toBeGreaterThan(0.95);
});

test('the normal curve agrees with the exact distribution of many dice', () => {
  for (const total of [3300, 3500, 3606])
    expect(roughLuckOf(3500, 35_000 / 12, total).pValue).toBeCloseTo(luckOf({ 'sum:6': 1000 }, total).pValue, 4);
});
