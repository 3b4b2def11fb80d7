import { jest } from '@jest/globals';
import { delayAfter, Throttle } from './throttle.js';

test('wrong tokens are free at first, then wait longer and longer, up to two seconds', () => {
  expect([1, 5, 6, 10, 25, 1000].map(delayAfter)).toEqual([0, 0, 100, 500, 2000, 2000]);
});

test('a member waits no longer than one window, even when the clock is set back a day', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  try {
    const throttle = new Throttle();
    for (let write = 0; write < 200; write++) await throttle.admit('anna', false);
    jest.setSystemTime(Date.now() - 86_400_000);
    await expect(throttle.admit('anna', false)).rejects.toMatchObject({ headers: { 'retry-after': '10' } });
    jest.advanceTimersByTime(10_000);
    await expect(throttle.admit('anna', false)).resolves.toBeUndefined();
  } finally {
    jest.useRealTimers();
  }
});
