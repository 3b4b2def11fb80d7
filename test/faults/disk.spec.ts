import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bodyOf, file, start } from '#testing/server';
import { isClean, pay, payments, purse, Site, tableOn } from './sites.js';

const onLinux = process.platform === 'linux' ? test : test.skip;

onLinux('a disk that fills up gives a clear error, and the ledger is whole once there is room', async () => {
  const table = await tableOn(await new Site().serve());
  // To the server, a limit on the size of its files is a disk with that much room.
  const room = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${table.server.child.pid}`, `--fsize=${bytes}:`]);
  room(2 * 2 ** 20);
  const note = 'x'.repeat(19_000);
  let [paid, answer] = [0, await pay(table, 'payment-0', note)];
  while (answer.status === 201 && paid < 500) answer = await pay(table, `payment-${++paid}`, note);
  expect(bodyOf(answer, 503).detail).toMatch(/disk.*full/);
  expect(await purse(table)).toBe(paid);

  room('unlimited');
  bodyOf(await pay(table, `payment-${paid}`, note), 201);
  expect(await table.all('/timeline')).toHaveLength(paid + 3);
  expect(await table.get('/verify')).toMatchObject(isClean(paid + 3));
});

/** Root may write anywhere, so under root the product loads its code and then goes on as nobody. */
const AS_A_USER = `
  import { dirname, join } from 'node:path';
  import { pathToFileURL } from 'node:url';
  if (process.getuid() === 0) {
    const store = join(dirname(process.argv[1]), '../dist/libs/store-sql/src/index.js');
    new ((await import(pathToFileURL(store))).sqliteDriver())(':memory:');
    const commands = join(dirname(process.argv[1]), '../dist/apps/mastro/src/cli/commands');
    for (const name of ['play.js', 'serve.js']) await import(pathToFileURL(join(commands, name)));
    process.setuid('nobody');
  }`;

onLinux('a read-only data folder gives a clear error, and the ledger is whole afterwards', async () => {
  const site = new Site();
  const table = await tableOn(await site.serve());
  await table.server.stop();
  const night = join(site.data, 'night.json');
  writeFileSync(night, payments(table.id, 3));
  const allow = (folderMode: number, fileMode: number) => {
    for (const name of readdirSync(site.data)) chmodSync(join(site.data, name), fileMode);
    chmodSync(site.data, folderMode);
  };
  chmodSync(join(site.data, '..'), 0o755);
  allow(0o555, 0o444);
  const nodeArgs = ['--import', pathToFileURL(file('as-a-user.mjs', AS_A_USER)).href];
  const tries = [
    start(['play', night, '--data', site.data], { nodeArgs }),
    start(['serve', '--port', '0', '--data', site.data], { nodeArgs, env: { MASTRO_OWNER_TOKEN: undefined } }),
  ];
  const ends = await Promise.all(tries.map(({ done }) => done)).finally(() => allow(0o700, 0o600));
  for (const end of ends) expect(end).toMatchObject({ status: 1, stderr: expect.stringMatching(/^.*read-only.*\n$/) });

  const { stdout } = await site.mastro('play', night, '--json');
  expect(JSON.parse(stdout)).toMatchObject({ head: { seq: 5 }, characters: [{ money: 3 }] });
});
