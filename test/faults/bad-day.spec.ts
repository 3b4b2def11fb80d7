import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { bodyOf, CLEAN_STOP, file } from '#testing/server';
import { eventually } from '#testing/waiting';
import { pay, purse, Site, tableOn } from './sites.js';

// Windows cannot move an open file, and has no way to send these signals.
const onUnix = process.platform === 'win32' ? test.skip : test;
const onLinux = process.platform === 'linux' ? test : test.skip;

onUnix('a data folder that is moved, replaced or deleted takes no more writes, and can still be saved', async () => {
  const site = new Site();
  const table = await tableOn(await site.serve());
  const { server } = table;
  const refusesWrites = async () => {
    const member = { body: { name: 'Bo', role: 'player' } };
    const answers = [pay(table, 'lost'), table.call('POST', '/members', member), server.call('GET', '/health')];
    for (const answer of await Promise.all(answers))
      expect(bodyOf(answer, 503).detail).toMatch(/deleted, moved or replaced/);
  };

  const away = `${site.data}-away`;
  renameSync(site.data, away);
  await refusesWrites();
  cpSync(away, site.data, { recursive: true });
  await refusesWrites();
  rmSync(site.data, { recursive: true });
  renameSync(away, site.data);
  bodyOf(await pay(table, 'kept'), 201);

  rmSync(site.data, { recursive: true });
  await refusesWrites();
  const backup = file('backup.jsonl', (await server.call('GET', '/v1/backup')).text);
  const elsewhere = new Site();
  expect(await elsewhere.mastro('restore', backup)).toMatchObject({ status: 0 });
  expect(await elsewhere.sql('SELECT head_seq FROM streams')).toEqual([{ head_seq: 3 }]);
});

onUnix('the main file alone holds everything once the server is idle, and closing the terminal stops it', async () => {
  const site = new Site();
  const table = await tableOn(await site.serve());
  await eventually(async () => {
    const copy = new Site();
    copyFileSync(join(site.data, 'mastro.sqlite'), join(copy.data, 'mastro.sqlite'));
    expect(await copy.sql('SELECT head_seq FROM streams')).toEqual([{ head_seq: 2 }]);
  });
  bodyOf(await pay(table, 'last'), 201);
  expect(await table.server.stop('SIGHUP')).toMatchObject(CLEAN_STOP);
  expect(readdirSync(site.data)).not.toContain('mastro.sqlite-wal');
});

onLinux('on a full disk the table reads entries that await projection, and /health says what is wrong', async () => {
  const site = new Site();
  const table = await tableOn(await site.serve());
  const player = await table.member('player', ['ada']);
  await table.do('StartSession', { title: 'The long night' });
  await table.do('RollDice', { notation: 'd6' });
  bodyOf(await pay(table, 'toll', 'The ferryman'), 201);
  const health = async () => bodyOf(await table.server.call('GET', '/health'), 200);
  // To the server, a limit on the size of its files is a disk with that much room.
  const room = (bytes: number | string) =>
    execFileSync('prlimit', [`--pid=${table.server.child.pid}`, `--fsize=${bytes}:`]);
  await table.get('/sessions');
  room(0);
  await site.sql(`UPDATE projections SET status = 'dead'`);

  expect(await player.all('/timeline')).toHaveLength(5);
  expect(await player.all('/timeline?q=ferryman')).toMatchObject([{ seq: 5 }]);
  expect(bodyOf(await pay(table, 'refused'), 503).detail).toMatch(/disk.*full/);
  expect(await player.all('/sessions')).toMatchObject([{ title: 'The long night' }]);
  expect(await player.all('/reports/rolls')).toMatchObject([{ seq: 4 }]);
  expect(await health()).toMatchObject({
    status: 'degraded',
    warnings: [{ code: 'cannot-write', detail: expect.stringMatching(/disk.*full/) }],
  });

  room('unlimited');
  expect(await health()).toEqual({ status: 'ok', version: expect.any(String) });
  bodyOf(await pay(table, 'refused'), 201);
  expect([await purse(player), (await player.all('/timeline')).length]).toEqual([2, 6]);
});
