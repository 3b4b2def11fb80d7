import { playground } from '#testing/principiantes';
import { events } from '#testing/table';

const character = 'pepito';
const both = { skill: 'repair', characteristic: 'agility' };

test.each([
  ['everyday', { characteristic: 'strength' }, 4, 7, undefined],
  ['everyday', both, 4, 5, undefined],
  ['circumstantial', both, 5, 7, undefined],
  ['circumstantial', { skill: 'juggling' }, 5, 5, undefined],
  ['underPressure', both, 11, 14, undefined],
  ['underPressure', { ...both, verdict: 'failure' }, 12, 15, 'failure'],
  ['leapOfFaith', { ...both, difficulty: 20 }, 17, 20, 'success'],
  ['leapOfFaith', { ...both, difficulty: 21 }, 17, 20, 'failure'],
])('example 1: %s %j with a %i is %i', async (kind, more, face, result, outcome) => {
  const t = await playground();
  const [test] = events(await t.do('RollTest', { character, kind, ...more }, { test: [face] }), 'TestResolved');
  expect([test.result, test.outcome]).toEqual([result, outcome]);
});

test('a natural roll succeeds with no die', async () => {
  const entry = await (await playground()).do('RollTest', { character, kind: 'natural', difficulty: 30 });
  expect(entry).toMatchObject({ rolls: [], events: [{ data: { outcome: 'success' } }] });
});

test('a table may roll a d8 under pressure, and the odds follow', async () => {
  const t = await playground({ pressureDie: 8 });
  const roll = { character, kind: 'underPressure', ...both, difficulty: 10 };
  expect((await t.preview('RollTest', roll)).odds).toEqual({ success: 0.25, tie: 0, failure: 0.75 });
  expect(await t.refusal('RollTest', roll, { test: [9] })).toMatchObject({ code: 'wrong-dice' });
});

test('a table may add characteristics, and an unknown one is refused', async () => {
  const t = await playground();
  const roll = { character, kind: 'everyday', characteristic: 'charm' };
  expect(await t.refusal('RollTest', roll)).toMatchObject({ code: 'no-such-characteristic' });
  await t.do('AdjustSheet', { character, set: { characteristics: { charm: 4 } }, reason: 'New' });
  expect(events(await t.do('RollTest', roll, { test: [1] }), 'TestResolved')).toMatchObject([{ result: 5 }]);
});

test('the GM alone judges a total that had no difficulty', async () => {
  const t = await playground();
  const [roll, verdict] = [
    { character, kind: 'circumstantial' },
    { character, verdict: 'success' },
  ];
  expect(await t.asPlayer(character).refusal('RollTest', { ...roll, ...verdict })).toMatchObject({ kind: 'forbidden' });
  await t.asPlayer(character).do('RollTest', roll, { test: [6] });
  expect((await t.do('JudgeTest', verdict)).summary).toBe('Pepito rolls 6 (circumstantial) and succeeds.');
  await t.do('RollTest', { ...roll, difficulty: 5 }, { test: [1] });
  expect(await t.refusal('JudgeTest', verdict)).toMatchObject({ code: 'no-verdict-needed' });
});
