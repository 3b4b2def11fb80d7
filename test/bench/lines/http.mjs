import { fileURLToPath } from 'node:url';
import { BIN, TOKEN } from '../bench.mjs';
import { compare, timed } from '../figures.mjs';
import { foundCampaign, steadyCommand } from '../play.mjs';
import { STRIPPINGS } from '../stripped.mjs';

const COMMANDS = 10_000;

async function serveWithout(bench, parts) {
  const store = await bench.emptyStore();
  await bench.inProcess(store, (buses) => foundCampaign(buses, 'busy'));
  const stripping = parts.length > 0 ? ['--import', new URL('../stripped.mjs', import.meta.url).href] : [];
  const env = { ...store.env, BENCH_WITHOUT: parts.join() };
  return bench.listening([...stripping, BIN, 'serve', '--port', '0', '--data', store.data], env);
}

export default async function http(bench) {
  const autocannon = bench.tool('autocannon');
  const ours = await serveWithout(bench, []);
  const stripped = [];
  for (const parts of STRIPPINGS) stripped.push(await serveWithout(bench, parts));
  const bare = await bench.listening([fileURLToPath(new URL('../no-storage-server.mjs', import.meta.url))]);
  const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
  const requests = Array.from({ length: 24 }, (_, n) => ({
    method: 'POST',
    path: '/v1/campaigns/busy/commands',
    headers,
    body: JSON.stringify(steadyCommand(n)),
  }));

  /** The clock stops at the last answer, plus however long `finish` takes. */
  async function load({ url }, finish = () => {}) {
    let [answered, last, finished] = [0, 0, undefined];
    const start = performance.now();
    const run = autocannon({ url, connections: 32, amount: COMMANDS, requests });
    run.on('response', () => {
      if (++answered === COMMANDS) [last, finished] = [performance.now(), timed(finish)];
    });
    const { non2xx, errors } = await run;
    if (non2xx + errors > 0) throw new Error(`${non2xx + errors} commands failed.`);
    return (1000 * COMMANDS) / (last - start + (await finished));
  }
  const loads = [
    () => load(ours, () => ours.call('/busy/sessions')),
    ...[bare, ...stripped].map((server) => () => load(server)),
  ];
  for (const warmUp of loads) await warmUp();
  const [measured, rates, ...others] = await bench.inManyTurns(...loads);
  const baseline = ['Nest with no storage', rates];
  compare('Durable commands over HTTP, 32 clients', '/s', measured, baseline, { atLeast: 0.45 });
  STRIPPINGS.forEach((parts, n) => compare(`The same with no ${parts.join(' or ')}`, '/s', others[n], baseline));
  await Promise.all([ours, bare, ...stripped].map((server) => server.stop()));
}
