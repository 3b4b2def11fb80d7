import { fileURLToPath } from 'node:url';
import { TOKEN } from '../bench.mjs';
import { compare, timed } from '../figures.mjs';
import { foundCampaign, steadyCommand } from '../play.mjs';

const COMMANDS = 10_000;

export default async function http(bench) {
  const autocannon = bench.tool('autocannon');
  const store = await bench.emptyStore();
  await bench.inProcess(store, (buses) => foundCampaign(buses, 'busy'));
  const ours = await bench.serve(store);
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
  const withProjections = () => load(ours, () => ours.call('/busy/sessions'));
  await withProjections();
  await load(bare);
  const [measured, baseline] = await bench.inManyTurns(withProjections, () => load(bare));
  compare('Durable commands over HTTP, 32 clients', '/s', measured, ['Nest with no storage', baseline], {
    atLeast: 0.45,
  });
  await Promise.all([ours.stop(), bare.stop()]);
}
