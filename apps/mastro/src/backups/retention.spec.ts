import fc from 'fast-check';
import { type BackupFile, nameFor, parseName } from './backup-file.js';
import { expired } from './retention.js';

const HOUR = 3_600_000;
const copy = (id, seq, origin = id) => ({ id, name: id, origin, head: { seq, hash: `${origin}${seq}` } });

function backup(hour, copies, { reason = 'session', scope = 'complete', leftOut = [] }: any = {}): BackupFile {
  const name = nameFor(new Date(Date.UTC(2026, 0, 1) + hour * HOUR), reason, scope);
  return { ...name, bytes: 1, copies, leftOut: leftOut.map((id) => copy(id, 1)) };
}

/** What is left when each backup is added in turn, as a server does. */
function keptOf(backups: BackupFile[], archived = []) {
  return backups.reduce<BackupFile[]>((kept, next) => {
    const gone = expired([...kept, next], archived);
    return [...kept, next].filter((each) => !gone.includes(each));
  }, []);
}

const daily = (days, make) => Array.from({ length: days }, (_, day) => make(24 * (day + 1), day + 1));

test('a name gives back its time, reason and scope, and no other file is taken for a backup', () => {
  const name = nameFor(new Date('2026-03-04T05:06:07.089Z'), 'daily', 'incomplete');
  expect(name.file).toMatch(/^mastro-2026-03-04T050607\.089Z-daily-incomplete-\w{4}\.jsonl$/);
  expect(parseName(name.file)).toEqual(name);
  for (const other of [
    `${name.file}.0a1b.partial`,
    `keep-${name.file}`,
    name.file.replace('-03-', '-13-'),
    'all.jsonl',
  ])
    expect(parseName(other)).toBeUndefined();
});

test('daily play leaves the last week, and one of each earlier week and month', () => {
  const kept = keptOf(daily(40, (hour, day) => backup(hour, [copy('a', day)])));
  expect(kept.map(({ madeAt }) => madeAt.slice(5, 10)).join(' ')).toBe(
    '01-25 01-31 02-01 02-04 02-05 02-06 02-07 02-08 02-09 02-10',
  );
});

test('a burst of sessions does not push out yesterday’s backup, nor the one before an upgrade', () => {
  const earlier = [backup(1, [copy('a', 1)], { reason: 'upgrade' }), backup(2, [copy('a', 2)])];
  const burst = Array.from({ length: 50 }, (_, i) => backup(30 + i / 100, [copy('a', 3 + i)]));
  expect(keptOf([...earlier, ...burst])).toEqual([...earlier, ...burst.slice(-5)]);
});

describe('a year later, the last good copy of a campaign', () => {
  const good = backup(0, [copy('a', 1), copy('b', 900)]);
  const yearWith = (others, options?) =>
    daily(12, (hour, month) => backup(31 * hour, [copy('a', month), ...others], options));

  test.each([
    ['damaged', yearWith([], { scope: 'incomplete', leftOut: ['b'] }), [copy('b', 900)]],
    ['lost', yearWith([]), []],
    ['set back', yearWith([copy('b', 500)]), []],
    ['lost, and whose id was used again', yearWith([copy('b', 1000, 'another')]), []],
  ])('that was %s is kept', (_, later, archived) => expect(keptOf([good, ...later], archived)).toContain(good));

  test('that was deleted on purpose is not', () =>
    expect(keptOf([good, ...yearWith([])], [copy('b', 900)])).not.toContain(good));
});

test('a backup of one campaign stays until a later one holds that campaign', () => {
  const single = (hour, id, seq) => backup(hour, [copy(id, seq)], { scope: 'single' });
  const all = [backup(0, [copy('a', 1), copy('b', 1)]), single(1, 'a', 2), single(2, 'b', 2), single(3, 'a', 3)];
  expect(expired(all, [])).toEqual([all[1]]);
  expect(expired([...all, backup(4, [copy('a', 3), copy('b', 2)])], [])).toEqual([all[3], all[2], all[1]]);
});

test('a damaged file takes no good one’s place, and is left alone', () => {
  const damaged = Array.from({ length: 9 }, (_, i) => backup(2 + i, []));
  expect(expired([backup(0, [copy('a', 1)]), backup(1, [copy('a', 2)]), ...damaged], [])).toEqual([]);
});

test('whatever happens, at most 36 are kept, the newest among them', () => {
  const step = fc.record({
    hours: fc.integer({ min: 1, max: 400 }),
    id: fc.nat(60),
    seq: fc.integer({ min: 1, max: 99 }),
    reason: fc.constantFrom('session', 'upgrade'),
    scope: fc.constantFrom('complete', 'incomplete'),
  });
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 90 }), (steps) => {
    let hour = 0;
    const all = steps.map(({ hours, id, seq, ...options }) => backup((hour += hours), [copy(`c${id}`, seq)], options));
    const gone = expired(all, []);
    expect(all.length - gone.length).toBeLessThanOrEqual(36);
    expect(gone).not.toContain(all.at(-1));
  });
  fc.assert(property, { seed: 12, numRuns: 8 });
});
