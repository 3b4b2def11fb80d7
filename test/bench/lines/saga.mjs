import { readFileSync } from 'node:fs';
import { DATABASE } from '../../../dist/apps/mastro/src/storage/injection-tokens.js';
import { compare, median, row, spread, timed } from '../figures.mjs';
import { readParseAndHash } from '../raw.mjs';
import { SESSION, VOID_THE_GIFT } from '../saga.mjs';

const TRIES = 12;

/** Each is a request about a session somewhere in the campaign's past. */
const READS = {
  'one entry': (session) => `/entries/${session * SESSION - 37}`,
  'a timeline page': (session) => `/timeline?after=${session * SESSION - 137}`,
  'a filtered page': (session) => `/timeline?after=${session * SESSION - 137}&character=nora&event=DamageTaken`,
  'a search': (session) => `/timeline?q=lantern+${session * SESSION - 5}`,
  'the search box': (session) => `/search?q=berth+${session * SESSION - 5}`,
  'a recap': (session) => `/sessions/${session}/recap`,
};

async function typical({ call }, sessions, pathOf) {
  const times = [];
  for (let n = 1; n <= TRIES; n++) {
    const session = 1 + Math.floor(((n * 0.618) % 1) * sessions * 0.7);
    times.push(await timed(() => call(`/saga${pathOf(session)}`)));
  }
  return median(times);
}

const peakMb = (pid) => Math.round(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1] / 1024);

async function voidOnce(bench, store) {
  const copy = bench.toChange(store);
  const { call, pid, stop } = await bench.serve(copy);
  await call('/saga/timeline?limit=1');
  const voiding = (await timed(() => call('/saga/commands', VOID_THE_GIFT))) / 1000;
  const catchingUp = (await timed(() => call('/saga/timeline?limit=1'))) / 1000;
  const peak = process.platform === 'linux' ? peakMb(pid) : undefined;
  await stop();
  const raw = (await timed(() => readParseAndHash(copy, 'saga'))) / 1000;
  return { voiding, catchingUp, peak, raw };
}

async function oldVoid(bench, store) {
  // On PostgreSQL the campaign is not copied, so the gift can be voided only once.
  const [runs] = bench.postgres ? [[await voidOnce(bench, store)]] : await bench.inTurns(() => voidOnce(bench, store));
  const [voiding, catchingUp, peaks, raw] = ['voiding', 'catchingUp', 'peak', 'raw'].map((name) =>
    runs.map((run) => run[name]),
  );
  row('Voiding a gift of session 1', spread(voiding, 's'), '', '', '≤ 5 s', median(voiding) <= 5);
  compare('The same', 's', voiding, ['raw read, parse and SHA-256', raw]);
  row('Its reports catching up', spread(catchingUp, 's'), '', '', '');
  if (peaks[0])
    row('The server’s peak memory meanwhile', spread(peaks, 'MB'), '', '', '≤ 400 MB', median(peaks) <= 400);
}

const sheetRows = (bench, store) =>
  bench.inProcess(store, async ({ app }) => {
    const count = (table) => `(SELECT count(*) FROM projected_${table})`;
    return (await app.get(DATABASE).query(`SELECT ${count('sheets')} + ${count('figures')} AS n`)).map(({ n }) => n);
  });

/** A usual campaign of 150 sessions, 300 NPCs and 30,000 entries, against one with ten times each. */
export default async function saga(bench) {
  const sizes = [10 * bench.sessions, bench.sessions];
  const stores = [await bench.storeWithSaga(sizes[0]), await bench.storeWithSaga(sizes[1])];
  const report = (work, unit, [large, usual], atMost) =>
    compare(`At ${sizes[0]} sessions: ${work}`, unit, large, [`at ${sizes[1]}`, usual], { atMost });
  const servers = await Promise.all(stores.map((store) => bench.serve(store)));
  for (const { call } of servers) await call('/saga/timeline?limit=1');
  for (const [work, pathOf] of Object.entries(READS))
    report(
      work,
      'ms',
      await bench.inManyTurns(...servers.map((server, i) => () => typical(server, sizes[i], pathOf))),
      2,
    );
  await Promise.all(servers.map((server) => server.stop()));
  report('stored sheet rows', 'rows', [await sheetRows(bench, stores[0]), await sheetRows(bench, stores[1])], 12);
  await oldVoid(bench, stores[0]);
}
