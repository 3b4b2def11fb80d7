import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { TOKEN } from '../bench.mjs';
import { compare, quantile } from '../figures.mjs';
import { CAST, steadyCommand } from '../play.mjs';

const [TABLES, READERS] = [200, 5];
/** Each table sends a command a second, which is far faster than any plays. */
const [PACE_MS, SECONDS] = [1000, 8];

function open(url, token, options, body) {
  return new Promise((resolve, reject) => {
    request(url, { ...options, headers: { authorization: `Bearer ${token}` } }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

/** A table's `play` takes from sending a command until its last reader has the entry. */
async function seat(server, id, agent) {
  await server.call('', { id, name: id, ruleset: 'dispari' });
  await Promise.all(CAST.map((body) => server.call(`/${id}/commands`, body)));
  const url = `${server.url}/v1/campaigns/${id}`;
  let [waiting, told] = [0, undefined];
  for (let n = 0; n < READERS; n++) {
    const { token } = await server.call(`/${id}/members`, { name: `Reader ${n}`, role: n ? 'viewer' : 'gm' });
    const feed = await open(`${url}/feed`, token, { agent: false });
    feed.on('error', () => {}).on('data', (chunk) => chunk.includes('id: ') && --waiting === 0 && told());
  }
  return async function play(n) {
    const start = performance.now();
    const delivered = new Promise((resolve) => ([waiting, told] = [READERS, resolve]));
    const answer = (await open(`${url}/commands`, TOKEN, { agent, method: 'POST' }, steadyCommand(n))).resume();
    if (answer.statusCode !== 201) throw new Error(`A command got ${answer.statusCode}.`);
    await delivered;
    return performance.now() - start;
  };
}

async function p99Of(plays) {
  const [times, start] = [[], performance.now()];
  await Promise.all(
    plays.map(async (play, index) => {
      for (let n = 0; n < SECONDS; n++) {
        await sleep(Math.max(0, start + (n + index / TABLES) * PACE_MS - performance.now()));
        times.push(await play(n));
      }
    }),
  );
  return quantile(times, 0.99);
}

export default async function tables(bench) {
  const server = await bench.serve(await bench.storeWith(bench.large));
  const agent = new Agent({ keepAlive: true });
  const ids = Array.from({ length: TABLES }, (_, n) => `table-${process.pid}-${n}`);
  const plays = [];
  for (const id of ids) plays.push(await seat(server, id, agent));
  const whileAudited = async () => {
    let isOver = false;
    const audits = (async () => {
      while (!isOver) await server.call('/long/verify?only=entries');
    })();
    const p99 = await p99Of(plays);
    isOver = true;
    await audits;
    return p99;
  };
  await p99Of(plays);
  const [audited, quiet] = await bench.inTurns(whileAudited, () => p99Of(plays));
  compare(
    `p99 of ${TABLES} tables with ${READERS} readers each, during an audit`,
    'ms',
    audited,
    ['with no audit', quiet],
    { atMost: 3 },
  );
  for (const id of ids)
    (await open(`${server.url}/v1/campaigns/${id}?confirm=${id}`, TOKEN, { agent, method: 'DELETE' })).resume();
  agent.destroy();
  await server.stop();
}
