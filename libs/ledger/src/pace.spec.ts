import { setImmediate } from 'node:timers/promises';
import { giveWay, Stride } from './pace.js';

const { now } = performance;
afterAll(() => void (performance.now = now));

/** The rows of the last of 30 steps, on a clock that only those move. */
async function settled(overhead: number, perRow: number) {
  let clock = 0;
  performance.now = () => clock;
  const stride = new Stride(1000);
  for (let step = 0; step < 30; step++) await stride.timed(async () => void (clock += overhead + perRow * stride.rows));
  return stride.rows;
}

test.each([
  ['light rows are taken as many as allowed', 1, 0.001, 1000],
  ['heavy rows are taken a few at a time', 1, 4, 4],
  ['a distant database does not shrink the steps', 80, 0.01, 1000],
])('%s', async (_, overhead, perRow, rows) => {
  expect(await settled(overhead, perRow)).toBeCloseTo(rows, -0.5);
});

test('however much long work is waiting, what takes three turns meets one slice of it at most', async () => {
  let [slices, isOver] = [0, false];
  const work = async () => {
    for (; !isOver; slices++) await giveWay();
  };
  const working = Promise.all([work(), work(), work()]);
  const met = [];
  for (let commands = 0; commands < 10; commands++) {
    const before = slices;
    for (let turn = 0; turn < 3; turn++) await setImmediate();
    met.push(slices - before);
    await setImmediate();
  }
  isOver = true;
  await working;
  expect(Math.max(...met)).toBe(1);
});
