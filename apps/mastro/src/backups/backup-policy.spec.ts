import { jest } from '@jest/globals';
import { BackupPolicy, MOST_ENTRIES_AFTER_A_SESSION } from './backup-policy.js';
import { BackupSchedule } from './backup-schedule.js';

const HOUR = 3_600_000;
const campaign = (id, seq) => ({ id, stream: id, head: { seq, hash: `${id}${seq}` } });

/** A started schedule on a fake clock. `made` tells what it has written, each write taking `takesMs`. */
function serverWith(campaigns, takesMs = 0) {
  const backups = [];
  const made: string[] = [];
  const save = async (what, scope, copies) => {
    made.push(what);
    backups.unshift({ scope, copies, leftOut: [], madeAt: new Date().toISOString() });
    if (takesMs > 0) await new Promise((resolve) => setTimeout(resolve, takesMs));
    return backups[0];
  };
  const writer: any = {
    folder: { isBeingWritten: async () => false },
    list: async () => backups,
    saveAll: (reason) => save(reason, 'complete', [...campaigns]),
    saveOne: (one) => save(`only ${one.id}`, 'single', [one]),
  };
  const ledger: any = { list: async () => campaigns };
  const schedule = new BackupSchedule(new BackupPolicy(ledger, writer));
  schedule.onApplicationBootstrap();
  const play = (index) => (campaigns[index] = campaign(campaigns[index].id, campaigns[index].head.seq + 1));
  return { made, backups, play, endSession: (index) => schedule.sessionEnded(play(index).id) };
}

const pass = (ms) => jest.advanceTimersByTimeAsync(ms);
beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

test('a server that stays up backs up once a day, and only after new play', async () => {
  const { made, play } = serverWith([campaign('a', 1)]);
  await pass(HOUR);
  play(0);
  await pass(22 * HOUR);
  expect(made).toEqual(['daily']);
  await pass(2 * HOUR);
  expect(made).toEqual(['daily', 'daily']);
  await pass(30 * HOUR);
  expect(made).toHaveLength(2);
});

test('a backup dated in the future does not put the daily one off', async () => {
  const { made, backups } = serverWith([campaign('a', 1)]);
  backups.push({ scope: 'complete', copies: [campaign('a', 0)], leftOut: [], madeAt: '2999-01-01T00:00:00Z' });
  await pass(1000);
  expect(made).toEqual(['daily']);
});

test('on a large server a session’s end saves that campaign alone', async () => {
  const { made, endSession } = serverWith([campaign('a', MOST_ENTRIES_AFTER_A_SESSION), campaign('b', 5)]);
  await pass(1000);
  endSession(1);
  await pass(1000);
  expect(made).toEqual(['daily', 'only b']);
});

test('sessions that keep ending take a fifth of the time at most, and the last is saved', async () => {
  const campaigns = Array.from({ length: 300 }, (_, i) => campaign(`c${i}`, 1));
  const { made, backups, endSession } = serverWith(campaigns, 1000);
  for (const index of campaigns.keys()) {
    endSession(index);
    await pass(100);
  }
  expect(made).toHaveLength(6);
  await pass(5000);
  expect(backups[0].copies).toEqual(campaigns);
});
