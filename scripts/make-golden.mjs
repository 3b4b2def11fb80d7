// Makes the golden files of today's format from the built product. Once a format is released its files must stay as
// they are, since they are the proof that later builds still open old data. So this never replaces a folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { FORMAT } from '#ledger';
import { sqliteDriver } from '#store-sql';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BIN = join(ROOT, 'bin', 'mastro.js');
const GOLDEN = join(ROOT, 'test', 'golden', `format-${FORMAT}`);
const OWNER_TOKEN = 'the-owner-of-the-golden-files';
const env = { ...process.env, MASTRO_DATABASE_URL: '', MASTRO_KURRENTDB_URL: '', MASTRO_OWNER_TOKEN: OWNER_TOKEN };
const scratch = mkdtempSync(join(tmpdir(), 'mastro-golden-'));
const samples = readdirSync(join(ROOT, 'examples'))
  .filter((name) => name.endsWith('.yaml'))
  .sort();

const mastro = (...args) => execFileSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8' });
const play = (sample, data) => JSON.parse(mastro('play', join(ROOT, 'examples', sample), '--json', '--data', data));
const save = (name, value) => writeFileSync(join(GOLDEN, name), `${JSON.stringify(value, null, 2)}\n`);

function makeArchive(sample) {
  const name = basename(sample, '.yaml');
  const data = join(scratch, name);
  const { campaign, head, characters } = play(sample, data);
  writeFileSync(join(GOLDEN, `${name}.jsonl`), mastro('export', campaign, '--data', data));
  save(`${name}.json`, { campaign, head, characters });
}

async function urlOf(server) {
  for await (const line of createInterface(server.stdout)) {
    const url = /http:\/\/[^/\s]+/.exec(line)?.[0];
    if (url) return url;
  }
  throw new Error('The server did not start.');
}

/** Adds what a play file cannot: members, and their entries. */
async function playOn(url, { campaign, characters }) {
  const call = async (path, body, token = OWNER_TOKEN) => {
    const request = {
      method: body ? 'POST' : 'GET',
      body: JSON.stringify(body),
      headers: { authorization: `Bearer ${token}` },
    };
    const response = await fetch(`${url}/v1/campaigns/${campaign}${path}`, request);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  };
  const send = (type, data, envelope, token) => call('/commands', { type, data, ...envelope }, token);
  const character = characters.find(({ kind, retired }) => kind === 'pc' && !retired).id;
  const { token } = await call('/members', { name: 'Niccolò', role: 'player', characters: [character] });
  await call('/members', { name: 'A guest', role: 'viewer' });
  const roll = await send('RollDice', { notation: '3d6!+4dd+4d6r1kh3+4dF' }, { nonce: 'golden' }, token);
  const secret = await send('AddNote', { text: 'The butler did it' }, { secret: true });
  const gift = await send('Transfer', { to: [{ character, money: 500 }] });
  const twice = await send('Transfer', { to: [{ character, money: 7 }] });
  await send('AmendEntry', { entry: gift.seq, data: { to: [{ character, money: 50 }] }, reason: 'One zero too many' });
  await send('VoidEntries', { entries: [twice.seq], reason: 'Paid twice' });
  const slip = await send('VoidEntries', { entries: [roll.seq], reason: 'A slip' });
  await send('UndoEntry', { entry: slip.seq });
  await send('AddNote', { text: 'I do not trust the butler' }, { secret: true }, token);
  await send('RenameCampaign', { name: 'The golden campaign' });
  const [now, then] = [await call('/characters'), await call(`/characters?at=${twice.seq}`)];
  const { head } = await call('');
  return {
    campaign,
    head,
    playerToken: token,
    roll: roll.seq,
    secret: secret.seq,
    characters: now.items,
    before: { at: twice.seq, characters: then.items },
  };
}

async function makeDatabase(sample) {
  const data = join(scratch, 'database');
  const played = play(sample, data);
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--data', data], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const stopped = once(server, 'exit');
  try {
    save('database.json', await playOn(await urlOf(server), played));
  } finally {
    server.kill();
    await stopped;
  }
  const database = new (sqliteDriver())(join(data, 'mastro.sqlite'));
  database.prepare('VACUUM INTO ?').run(join(GOLDEN, 'database.sqlite'));
  database.close();
}

try {
  mkdirSync(GOLDEN);
  samples.forEach(makeArchive);
  await makeDatabase('dispari.yaml');
  console.log(`Made ${samples.length} archives and a database in ${GOLDEN}.`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
