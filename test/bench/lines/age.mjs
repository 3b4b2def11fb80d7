import { compare, median, timed } from '../figures.mjs';
import { trial } from '../play.mjs';

const TRIES = 40;
const RARE = `harbourmaster${process.pid}`;

/** Each gives the work to time, for a server and an entry somewhere in its campaign's past. */
const WORKS = {
  'a command':
    async ({ call }) =>
    () =>
      call('/long/commands', trial('nora')),
  'a sheet as of any entry':
    async ({ call }, seq) =>
    () =>
      call(`/long/characters/nora?at=${seq}`),
  'a timeline page':
    async ({ call }, seq) =>
    () =>
      call(`/long/timeline?after=${seq}`),
  'a filtered page':
    async ({ call }, seq) =>
    () =>
      call(`/long/timeline?after=${seq}&character=nora&event=DamageTaken`),
  'a searched page':
    async ({ call }, seq) =>
    () =>
      call(`/long/timeline?after=${seq}&q=lantern&limit=20`),
  'a search of all of it, with one match':
    async ({ call }) =>
    () =>
      call(`/long/timeline?q=${RARE}`),
  'the home page':
    async ({ call }) =>
    () =>
      call('/long/home'),
  'undoing a recent entry': async ({ call }) => {
    const { seq } = await call('/long/commands', trial('nora'));
    for (let i = 0; i < 3; i++) await call('/long/commands', trial('lia'));
    return () => call('/long/commands', { type: 'VoidEntries', data: { entries: [seq], reason: 'A slip' } });
  },
};

async function typical(server, head, prepare) {
  const times = [];
  for (let n = 1; n <= TRIES; n++)
    times.push(await timed(await prepare(server, 20 + Math.floor(((n * 0.618) % 1) * head * 0.6))));
  return median(times);
}

async function firstRequest(bench, store) {
  const server = await bench.serve(store);
  const time = await timed(() => server.call('/long/commands', trial('nora')));
  await server.stop();
  return time;
}

export default async function age(bench) {
  const stores = [await bench.storeWith(bench.large), await bench.storeWith(bench.small)];
  const report = (work, [old, young]) =>
    compare(`At ${bench.large.toLocaleString('en')} events: ${work}`, 'ms', old, ['at 10,000', young], { atMost: 2 });
  const servers = await Promise.all(stores.map((store) => bench.serve(store)));
  for (const { call } of servers) await call('/long/commands', { type: 'AddNote', data: { text: RARE } });
  const heads = await Promise.all(servers.map(async ({ call }) => (await call('/long')).head.seq));
  for (const [work, prepare] of Object.entries(WORKS))
    report(work, await bench.inTurns(...servers.map((server, i) => () => typical(server, heads[i], prepare))));
  await Promise.all(servers.map((server) => server.stop()));
  report(
    'the first request after a restart',
    await bench.inTurns(...stores.map((store) => () => firstRequest(bench, store))),
  );
}
