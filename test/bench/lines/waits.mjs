import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { REPORT_NAMES } from '#projections';
import { TOKEN } from '../bench.mjs';
import { orReported, quantile, row, timed } from '../figures.mjs';
import { playSaga, SESSION, VOID_THE_GIFT, writingsAround } from '../saga.mjs';
import { logOf } from './logs.mjs';

const ROLL = { type: 'RollDice', data: { notation: 'd6' } };

const LISTS = ['sessions', 'disputes', 'lore', 'names', 'threads', 'home', 'treasury?holder=nora', 'search?q=ferryman'];

/** The largest pages of the longest lists, and the filters that find least. */
const readsAmong = (sessions) => [
  ...['characters', 'characters?at=15000', 'scene', 'names', 'lore', 'lore/nora', 'home', 'sessions', 'treasury'],
  ...['search?q=lantern', 'sessions/1/recap?to=20', 'characters/nora/history?limit=1000'],
  `reports/sheets?format=csv&session=${sessions}`,
  ...['', '&character=npc-1-0', '&q=nowhere'].map((filter) => `timeline?limit=1000${filter}`),
  ...REPORT_NAMES.flatMap((name) =>
    ['', `&session=${sessions}`, '&character=npc-1-0'].map((filter) => `reports/${name}?limit=1000${filter}`),
  ),
];

/** Under an id of its own, since an archive keeps its campaign's. */
async function archiveOfUsual(bench) {
  const store = await bench.played(`sessions_to_import-${bench.sessions}`, (buses) =>
    playSaga(buses, 'usual', bench.sessions),
  );
  const { url, stop } = await bench.serve(store);
  const response = await fetch(`${url}/v1/campaigns/usual/export`, { headers: { authorization: `Bearer ${TOKEN}` } });
  return Buffer.from(await response.arrayBuffer().finally(stop));
}

/** For each core, the milliseconds so far for which a virtual machine's host has kept it from running. Linux tells. */
function stolen() {
  const stat = existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8') : '';
  return (stat.match(/^cpu\d.*/gm) ?? []).map((line) => 10 * line.split(' ')[8]);
}

/** How long a request took, and how long less what the host stole meanwhile. */
async function waitFor(request) {
  const before = stolen();
  const whole = await timed(request);
  return { whole, own: whole - Math.max(0, ...stolen().map((ms, core) => ms - before[core])) };
}

/** The longest that a command of another campaign waits while the server does long work for a campaign ten times the usual. */
export default async function waits(bench) {
  const sessions = 10 * bench.sessions;
  const { call, url, stop } = await bench.serve(bench.toChange(await bench.storeWithSaga(sessions)));
  // Not `fetch`, which gives up on an answer that takes five minutes to begin.
  async function send(path, body, method = body ? 'POST' : 'GET') {
    const options = { method, headers: { authorization: `Bearer ${TOKEN}` } };
    const [response] = await once(request(`${url}/v1/${path}`, options).end(body), 'response');
    if (response.statusCode >= 300) throw new Error(`${path}: ${await text(response)}`);
    await once(response.resume(), 'end');
  }
  const get = (path) => send(`campaigns/saga/${path}`);
  const projected = (id = 'saga') => call(`/${id}/timeline?limit=1`);
  const archive = await archiveOfUsual(bench);
  const log = readFileSync(logOf(bench, bench.middle));
  const command = (body) => call('/saga/commands', body).then(() => projected());
  const play = (id, step, times) =>
    send(
      'campaigns/saga/play',
      `id: ${id}\ncampaign: { id: saga }\nrollMissing: true\nsteps:\n${step.repeat(times)}`,
    ).then(() => projected());

  async function playWritings() {
    const commands = writingsAround(sessions, (await call('/saga')).head.seq);
    await play('writings', commands.map(({ type, data }) => `- ${type}: ${JSON.stringify(data)}\n`).join(''), 1);
  }

  const works = {
    'half a minute of nothing': () => sleep(30_000),
    'the heaviest reads': async () => {
      for (const path of readsAmong(sessions)) await get(path);
    },
    'an export': () => get('export'),
    'a chronicle': () => get('chronicle'),
    'an audit': () => get('verify'),
    'a backup': () => send('backup'),
    'a workbook of the last session': () => get(`workbook?session=${sessions}`),
    'a void in session 1': () => command(VOID_THE_GIFT),
    'a void of one entry in each of 100 sessions': () => {
      const entries = Array.from({ length: Math.min(100, sessions - 2) }, (_, n) => (sessions - 2 - n) * SESSION + 16);
      return command({ type: 'VoidEntries', data: { entries, reason: 'Never said' } });
    },
    'a reveal of every secret': () => command({ type: 'RevealEntry', data: { upTo: sessions * SESSION } }),
    'a change of settings': () => command({ type: 'ChangeSettings', data: { settings: { reactions: true } } }),
    'a play file of many rolls': () => play('rolls', '- RollDice: { notation: d20 }\n', bench.middle / 5),
    'a play file of long notes, and their page': async () => {
      await play('notes', `- AddNote: { text: ${'Fog lay on the quay. '.repeat(950)}}\n`, 300);
      await get('timeline?limit=1000&order=desc');
    },
    'a play file of summaries, lore, threads, disputes and gifts': playWritings,
    'the lists of those': async () => {
      for (const path of LISTS) await get(path);
    },
    'a gift in 100 shares, and its entry': async () => {
      const to = Array.from({ length: 100 }, (_, n) => ({
        character: `npc-${(n >> 1) % sessions}-${n % 2}`,
        money: 1,
      }));
      await command({ type: 'Transfer', data: { to } });
      await get('timeline?limit=1&order=desc');
    },
    'the import of a usual campaign': () => send('import', archive).then(() => projected('usual')),
    'the import of a chat log into it': () => send('campaigns/usual/import-log', log).then(() => projected('usual')),
    'the deletion of that': () => send('campaigns/usual?confirm=usual', undefined, 'DELETE'),
    'the deletion of the large campaign': () => send('campaigns/saga?confirm=saga', undefined, 'DELETE'),
  };
  await call('', { id: 'other', name: 'Other', ruleset: 'dispari' });
  await projected();
  for (let n = 0; n < 20; n++) await call('/other/commands', ROLL);
  for (const [name, work] of Object.entries(works)) {
    await orReported(name, async () => {
      const times = [];
      let isOver = false;
      const working = timed(work).finally(() => (isOver = true));
      working.catch(() => {});
      for (; !isOver; await sleep(20)) times.push(await waitFor(() => call('/other/commands', ROLL)));
      const [own, whole] = ['own', 'whole'].map((kind) => times.map((time) => time[kind]));
      const ms = (values, share) => `${Math.round(quantile(values, share))} ms`;
      const over = own.filter((time) => time > 100).length;
      const seconds = ((await working) / 1000).toFixed(0);
      const detail = `${over} of ${times.length} over 100 ms, in ${seconds} s; with stolen time ${ms(whole, 1)}, and ${ms(whole, 0.99)} for 99%`;
      row(`Another campaign’s longest wait during ${name}`, ms(own, 1), detail, '', '≤ 100 ms', over === 0);
    });
  }
  await stop();
}
