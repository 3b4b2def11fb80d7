import { join } from 'node:path';
import { withKurrentDouble } from '#testing/kurrent-double';
import { describeWithPostgres } from '#testing/postgres';
import { bodyOf, folder } from '#testing/server';
import { isClean, pay, purse, Site, tableOn } from './sites.js';

describeWithPostgres('a backup', (cluster) => {
  const double = withKurrentDouble();

  test('moves everything from SQLite to PostgreSQL to KurrentDB and back, with the same hashes', async () => {
    let site = new Site();
    let table = await tableOn(await site.serve());
    const player = await table.member('player', ['ada'], 'Niccolò');
    await player.do('RollDice', { notation: '2d6' }, undefined, { secret: true });
    const { seq } = bodyOf(await pay(table, 'voided'), 201);
    await table.do('VoidEntries', { entries: [seq], reason: 'A slip' });
    const first = bodyOf(await pay(table, 'kept'), 201);

    const stops = [
      new Site({ MASTRO_DATABASE_URL: await cluster.newDatabase() }),
      new Site({ MASTRO_DATABASE_URL: await cluster.newDatabase(), MASTRO_KURRENTDB_URL: double.url }),
      new Site(),
    ];
    for (const next of stops) {
      const archive = (await table.call('GET', '/export')).text;
      const backup = join(folder(), 'backup.jsonl');
      expect(await site.mastro('backup', backup)).toMatchObject({ status: 0 });
      await table.server.stop();
      expect(await next.mastro('restore', backup)).toMatchObject({ status: 0 });
      [site, table] = [next, table.on(await next.serve())];

      expect((await table.call('GET', '/export')).text).toBe(archive);
      expect(bodyOf(await pay(table, 'kept'), 201).hash).toBe(first.hash);
      expect(await purse(table)).toBe(1);
      const roll = await player.on(table.server).do('RollDice', { notation: 'd6' });
      expect(roll.actor.name).toBe('Niccolò');
      expect(await table.get('/verify')).toMatchObject(isClean(roll.seq));
    }
  });
});

describe('a database that is in use', () => {
  const double = withKurrentDouble();

  test('refuses KurrentDB, which would hide its campaigns', async () => {
    const site = new Site();
    const table = await tableOn(await site.serve());
    const { status, stderr } = await new Site({ MASTRO_KURRENTDB_URL: double.url }, site.data).mastro('campaigns');
    expect([status, stderr]).toEqual([1, expect.stringContaining('holds campaigns of its own')]);
    expect((await site.mastro('campaigns')).stdout).toContain(table.id);
  });

  test('refuses to go on without the KurrentDB that has its campaigns', async () => {
    const site = new Site({ MASTRO_KURRENTDB_URL: double.url });
    await (await tableOn(await site.serve())).get('/timeline');
    const { status, stderr } = await new Site({}, site.data).mastro('campaigns');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Set MASTRO_KURRENTDB_URL')]);
  });
});
