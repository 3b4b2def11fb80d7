import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, Campaign, campaignOn, file, folder, mastro, serve, start } from '#testing/server';

const DIE_IN = new URL('../support/die-in.mjs', import.meta.url).href;
const STEPS = 1200;
let data: string;
let long: Campaign;
let player: Campaign;
let archive: string;
let backup: string;

async function killedIn(moment: string, ...args: string[]) {
  const { status, stdout, stderr } = await start(args, { env: { DIE_IN: moment }, nodeArgs: ['--import', DIE_IN] })
    .done;
  expect([status === 0, stdout, stderr]).toEqual([false, '', '']);
}

const idsIn = async (dir: string) =>
  JSON.parse((await mastro('campaigns', '--json', '--data', dir)).stdout).items.map(({ id }) => id);

beforeAll(async () => {
  const server = await serve();
  const short = await campaignOn(server, { ruleset: 'symbaroum' });
  long = await campaignOn(server, { ruleset: 'symbaroum' });
  player = await short.member('player');
  const steps = Array.from({ length: STEPS }, (_, index) => ({ AddNote: { text: `Day ${index}` } }));
  bodyOf(await long.call('POST', '/play', { body: { campaign: { id: long.id }, steps } }), 200);
  archive = file('long.jsonl', (await long.call('GET', '/export')).text);
  backup = file('all.jsonl', (await server.call('GET', '/v1/backup')).text);
  data = server.data;
  await server.stop();
});

test('an import leaves no campaign, and can be run again', async () => {
  const dir = folder();
  await killedIn('append:2', 'import', archive, '--data', dir);
  expect(await idsIn(dir)).toEqual([]);
  expect((await mastro('import', archive, '--data', dir)).status).toBe(0);
  expect((await mastro('export', long.id, '--data', dir)).stdout).toBe(readFileSync(archive, 'utf8'));
});

test('a restore leaves no campaign, even with all of them stored and their members added', async () => {
  const dir = folder();
  await killedIn('claim', 'restore', backup, '--data', dir);
  const server = await serve({ data: dir });
  expect(bodyOf(await server.call('GET', '/v1/campaigns'), 200).items).toEqual([]);
  expect((await mastro('restore', backup, '--data', dir)).status).toBe(0);
  await player.on(server).do('AddNote', { text: 'Back again' });
  expect(await long.on(server).get('/verify')).toMatchObject({ ok: true, entries: STEPS + 1 });
  await server.stop();
});

test('a backup leaves the earlier backup as it was', async () => {
  const before = readFileSync(backup, 'utf8');
  await killedIn('read:4', 'backup', backup, '--data', data);
  expect(readFileSync(backup, 'utf8')).toBe(before);
});

test('a deletion leaves the campaign, and no archive that could pass for its own', async () => {
  await killedIn('read:3', 'delete', long.id, '--confirm', long.id, '--data', data);
  expect(await idsIn(data)).toContain(long.id);
  expect(readdirSync(join(data, 'deleted'))).toEqual([expect.stringMatching(/\.partial$/)]);
});
