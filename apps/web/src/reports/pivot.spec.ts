import { leading, pivot, runningTotals } from './pivot.js';
import { moneyBySession, spotlight, zScore } from './shares.js';

const facts = [
  { x: 1, series: 'ada', amount: 2 },
  { x: 1, series: 'constructor', amount: 9 },
  { x: 3, series: 'ada', amount: 3 },
  { x: 3, series: 'bo', amount: 1 },
  { x: 3, series: 'cy', amount: 2 },
];

test('the smallest series are added up as one, and a quiet session keeps its place', () => {
  expect(pivot(facts, [1, 2, 3], 3)).toEqual({
    series: ['constructor', 'ada', undefined],
    rows: [
      { x: 1, values: [9, 2, 0] },
      { x: 2, values: [0, 0, 0] },
      { x: 3, values: [0, 3, 3] },
    ],
  });
});

test('the party comes first and is never merged, however little it took', () => {
  const amounts = facts.map(({ series, amount }) => [series, amount] as const);
  expect(leading(amounts, 3, ['bo'])).toEqual(['bo', 'constructor', undefined]);
  expect(leading(amounts, 2, ['bo', 'cy'])).toEqual(['cy', 'bo', undefined]);
  expect(pivot(facts, [3], 2, ['bo', 'cy']).rows).toEqual([{ x: 3, values: [2, 1, 3] }]);
});

test('running totals carry each series forward', () => {
  const { rows } = runningTotals(pivot(facts, [1, 2, 3]));
  expect(rows.map(({ values }) => values)).toEqual([
    [9, 2, 0, 0],
    [9, 2, 0, 0],
    [9, 5, 2, 1],
  ]);
});

test('an even share of the spotlight counts only the sessions that a character was at', () => {
  const row = (session, character, present, entries) => ({ session, character, present, entries });
  const rows = [row(1, 'ada', true, 6), row(1, 'bo', true, 2), row(2, 'ada', true, 10), row(2, 'bo', false, 1)];
  expect(spotlight(rows)).toEqual([
    { character: 'ada', entries: 16, even: 14 },
    { character: 'bo', entries: 2, even: 4 },
  ]);
});

test('luck adds up by its variance', () => {
  const rows = [
    { total: 20, expected: 14, variance: 9 },
    { total: 25, expected: 21, variance: 16 },
  ];
  expect([zScore(rows), zScore([])]).toEqual([2, 0]);
});

test('money that stays within the party, or outside it, is neither received nor spent', () => {
  const row = (giver_kind, receiver_kind, amount) => ({ session: 1, giver_kind, receiver_kind, amount });
  const rows = [
    row(null, 'pc', 9),
    row('pc', 'party', 5),
    row('party', 'npc', 2),
    row(null, 'npc', 7),
    row('npc', 'pc', null),
  ];
  expect([...moneyBySession(rows)]).toEqual([[1, [9, 2]]]);
});
