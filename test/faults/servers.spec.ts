import { bodyOf, CLEAN_STOP, type Campaign, type Server } from '#testing/server';
import { eventually } from '#testing/waiting';
import { isClean, onDatabaseServers, pay, purse, tableOn } from './sites.js';

onDatabaseServers('two servers that start at once', (newSite, service) => {
  let servers: Server[];
  beforeAll(async () => {
    const site = await newSite();
    servers = await Promise.all([site.serve(), site.serve()]);
  });
  const tables = async (): Promise<Campaign[]> => {
    const table = await tableOn(servers[0]);
    return [table, table.on(servers[1])];
  };

  test('keep one order, and make one entry of a command that is sent to both', async () => {
    const both = await tables();
    const keys = Array.from({ length: 20 }, (_, n) => `payment-${n}`);
    const answers = await Promise.all(both.map((table) => Promise.all(keys.map((key) => pay(table, key)))));
    const [here, there] = answers.map((some) => some.map((answer) => bodyOf(answer, 201).hash));
    expect(here).toEqual(there);
    expect(await Promise.all(both.map((table) => purse(table)))).toEqual([20, 20]);
    expect(await both[0].all('/timeline')).toEqual(await both[1].all('/timeline'));
    expect(await both[1].get('/verify')).toMatchObject(isClean(22));
  });

  test('read each other’s writes and honour each other’s dice', async () => {
    const both = await tables();
    for (const turn of [0, 1, 0, 1]) {
      const { seq, hash } = await both[turn].do('RollDice', { notation: '3d6' });
      expect((await both[1 - turn].get('/timeline?order=desc')).items[0]).toMatchObject({ seq, hash });
    }
    expect(await both[0].get('/verify')).toMatchObject({ ...isClean(6), warnings: [] });
  });

  test('feed each other’s readers', async () => {
    const [here, there] = await tables();
    const feed = await (await here.member('viewer')).on(servers[1]).feed();
    for (const table of [here, there, here]) {
      const { seq } = await table.do('AddNote', { text: 'Rain' });
      expect(await feed.next()).toMatchObject({ id: seq });
    }
    await feed.close();
  });

  test('answer 503 while the database is away, and recover by themselves', async () => {
    const [here, there] = await tables();
    const feed = await there.feed();
    await service.stop();
    try {
      const health = await servers[0].call('GET', '/health', { token: null });
      for (const answer of [health, await pay(here, 'during'), await there.call('GET', '/characters')])
        expect(bodyOf(answer, 503)).toMatchObject({ detail: expect.stringContaining('does not answer') });
    } finally {
      await service.start();
    }
    for (const server of servers) await eventually(async () => bodyOf(await server.call('GET', '/health'), 200));
    const { seq } = bodyOf(await pay(here, 'during'), 201);
    expect(await purse(there)).toBe(1);
    // A feed may have been closed meanwhile; a reader then resumes it.
    expect((await feed.next()) ?? (await (await there.feed(seq - 1)).next())).toMatchObject({ id: seq });
  });

  test('shut down cleanly', async () => {
    for (const server of servers) expect((await server.stop()).status).toBe(CLEAN_STOP.status);
  });
});
