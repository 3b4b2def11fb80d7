import { bodyOf, CLEAN_STOP } from '#testing/server';
import { heading, play, ROLL, withHeap, withNotes } from './small-heap.js';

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
