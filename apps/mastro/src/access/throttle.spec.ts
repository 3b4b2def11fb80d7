import { delayAfter } from './throttle.js';

test('wrong tokens are free at first, then wait longer and longer, up to two seconds', () => {
  expect([1, 5, 6, 10, 25, 1000].map(delayAfter)).toEqual([0, 0, 100, 500, 2000, 2000]);
});
