import { StoreUnavailable } from '#ledger';
import { SqlLedgerStore } from '#store-sql';
import { chain, filled } from '#testing/chain';
import { describeWithOwnPostgres } from '#testing/postgres';
import { eventually } from '#testing/waiting';
import { appendUntilHeard } from './contract.js';
import { behavesAsADatabase } from './database.js';
import { opener } from './opening.js';
import { keepsSideTables } from './side-tables.js';

describeWithOwnPostgres('PostgreSQL', (cluster) => {
  const open = opener();
  const fresh = async () => ({ url: await cluster.newDatabase() });

  behavesAsADatabase(open, fresh);
  keepsSideTables(async () => open.database(await fresh()));

  test('names a wrong address, password or database, and never shows the password', async () => {
    const refusals = {
      'localhost/mastro': /must look like postgres:/,
      [cluster.url('postgres', 'mastro:hunter2')]: /^PostgreSQL at 127.0.0.1:\d+\/postgres refused the login/,
      [cluster.url('nowhere')]: /^The database 127.0.0.1:\d+\/nowhere does not exist/,
    };
    for (const [url, message] of Object.entries(refusals))
      await expect(open.database({ url })).rejects.toThrow(message);
  });

  test('says that a standby is read-only', async () => {
    const { url } = await fresh();
    await open.database({ url });
    const standby = await open.sql({ url: `${url}?options=-c%20default_transaction_read_only%3Don` });
    await expect(filled(standby)).rejects.toThrow(/is read-only/);
  });

  (process.platform === 'win32' ? test.skip : test)('gives up on a server that has gone silent', async () => {
    const { url } = await fresh();
    const database = await open.database({ url });
    const [{ pid }] = await database.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
    process.kill(pid, 'SIGSTOP');
    await expect(database.ping().finally(() => process.kill(pid, 'SIGCONT'))).rejects.toThrow(/does not answer/);
    await eventually(() => database.ping());
  });

  test('is unavailable while the server is away, then writes and listens again', async () => {
    const options = await fresh();
    const database = await open.database(options);
    const [store, watcher] = [new SqlLedgerStore(database), await open.sql(options)];
    const heard = new Set<string>();
    watcher.watch((stream) => heard.add(stream));
    const { id, stream, head } = await filled(store);

    const interrupted = database.write(async (manager) => {
      await database.run(manager, 'DELETE FROM entries');
      await cluster.stop();
    });
    await expect(interrupted).rejects.toThrow(StoreUnavailable);
    for (const use of [() => store.ping(), () => store.find(id), () => store.append(stream, head, chain(1, head))])
      await expect(use()).rejects.toThrow(/does not answer/);
    await expect(open.database(options)).rejects.toThrow(StoreUnavailable);

    await cluster.start();
    expect(await eventually(() => store.read(stream, 0, 9))).toHaveLength(1);
    await appendUntilHeard(store, await filled(store), heard);
  });
});
