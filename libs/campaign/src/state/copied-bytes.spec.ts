import { duel } from '#testing/duel';
import { tableOf } from '#testing/table';
import { copiedBytes } from './copied-bytes.js';
import { changeAmong } from './large-cast.js';

const recordOf = (count: number, value: () => unknown) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`id-${n}`, value()]));

test('a large record counts when it is copied, and not while it is shared', async () => {
  const before = { ...(await (await tableOf(duel)).state()), lore: recordOf(3000, () => 0) };
  expect(copiedBytes(before, before)).toBe(0);
  expect(copiedBytes(before, { ...before, clock: 5 })).toBeLessThan(500);
  expect(copiedBytes(before, { ...before, lore: { ...before.lore, more: 0 } })).toBeGreaterThan(150_000);
});

test('a change to one of a large cast counts that one, and a state that was folded again counts them all', async () => {
  const characters = recordOf(3000, () => ({ money: 0, items: [] })) as never;
  const before = { ...(await (await tableOf(duel)).state()), characters };
  const after = changeAmong(before, ['id-7'], (draft) => void draft.characters['id-7'].money++);
  expect(copiedBytes(before, after)).toBeLessThan(5000);
  expect(copiedBytes(before, structuredClone(before))).toBeGreaterThan(400_000);
});
