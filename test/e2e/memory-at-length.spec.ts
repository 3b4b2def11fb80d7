import { bodyOf, Campaign, CLEAN_STOP } from '#testing/server';
import { heading, play, ROLL, steps, withHeap, withNotes } from './small-heap.js';

test('in 256 MB, 50 campaigns of long notes are all entered and read', async () => {
  const server = await withHeap(256);
  const campaigns = [];
  for (let n = 0; n < 50; n++) campaigns.push(await withNotes(server, `club-${n}`, 120));
  for (const campaign of campaigns) {
    await campaign.do('AddNote', { text: 'Still here' });
    expect((await campaign.get('/timeline?order=desc&limit=3')).items.map(({ seq }) => seq)).toEqual([122, 121, 120]);
  }
  expect(await server.stop()).toMatchObject({ status: CLEAN_STOP.status });
});

test('in 200 MB, a dry run of 2 MiB of rolls is served', async () => {
  const server = await withHeap(200);
  const count = Math.floor(2 ** 21 / ROLL.length);
  const { head, dryRun } = bodyOf(await play(server, heading('dry') + ROLL.repeat(count), '?dryRun=true'), 200);
  expect([head.seq, dryRun]).toEqual([count + 1, true]);
});

test.each([
  ['3,500 NPCs, one by one', steps(3500, (n) => `AddNpcs: { name: Thug ${n}, count: 1 }`)],
  ['3,500 threads', steps(3500, (n) => `OpenThread: { kind: quest, title: Quest ${n} }`)],
  [
    '100 old voids among 1,500 NPCs',
    steps(100, () => 'Transfer: { to: [{ character: party, money: 1 }] }') +
      steps(30, (n) => `AddNpcs: { name: Band ${n}, count: 50 }`) +
      ROLL.repeat(100) +
      steps(100, (n) => `VoidEntries: { entries: [${n + 2}], reason: Never given }`),
  ],
])('in 200 MB, %s are entered, read and audited', async (_, text) => {
  const server = await withHeap(200);
  const { head } = bodyOf(await play(server, heading('many') + text), 200);
  const campaign = new Campaign(server, 'many');
  expect((await campaign.get('/timeline?order=desc')).items[0].seq).toBe(head.seq);
  expect(await campaign.get('/verify')).toMatchObject({ ok: true, entries: head.seq });
  expect(await server.stop()).toMatchObject({ status: CLEAN_STOP.status });
});
