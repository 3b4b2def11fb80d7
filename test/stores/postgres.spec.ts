import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StoreUnavailable } from '#ledger';
import { SqlLedgerStore } from '#store-sql';
import { withCertificates } from '#testing/certificates';
import { chain, filled } from '#testing/chain';
import { describeWithOwnPostgres } from '#testing/postgres';
import { testWith } from '#testing/programs';
import { eventually, freePort } from '#testing/waiting';
import { PASSWORD, unprivileged } from '../support/postgres-server.mjs';
import { appendUntilHeard } from './contract.js';
import { behavesAsADatabase } from './database.js';
import { opener } from './opening.js';
import { keepsSideTables } from './side-tables.js';

const tls = withCertificates();

describeWithOwnPostgres(
  'PostgreSQL',
  (cluster) => {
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

    test('verifies a certificate, and says how to trust it', async () => {
      const url = `${cluster.url()}?sslmode=require`;
      await expect(open.database({ url })).rejects.toThrow(/certificate .* is not trusted.* sslrootcert=/);
      await expect(open.database({ url: `${url}&sslrootcert=nowhere.crt` })).rejects.toThrow(
        /nowhere.crt.* cannot be read/,
      );
      const database = await open.database({ url: `${url}&sslrootcert=${tls.caFile}` });
      expect(await database.query('SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()')).toEqual([{ ssl: true }]);
    });

    (process.platform === 'win32' ? test.skip : test)('connects through a socket, named as psql takes it', async () => {
      const at = (folder) => cluster.url().replace(/@.*\//, '@/') + `?host=${folder}&port=${cluster.port}`;
      const database = await open.database({ url: at(cluster.server.folder) });
      expect(await database.query('SELECT inet_server_addr() AS address')).toEqual([{ address: null }]);
      await expect(open.database({ url: at('/nowhere') })).rejects.toThrow(/no socket at \/nowhere/);
    });

    testWith('pgbouncer', 'works through PgBouncer in session mode, with its time limits', async (run) => {
      const [folder, port] = [mkdtempSync(join(tmpdir(), 'mastro-pgbouncer-')), await freePort()];
      chmodSync(folder, 0o755);
      writeFileSync(join(folder, 'users'), `"mastro" "${PASSWORD}"`);
      const settings = `[databases]\n* = host=127.0.0.1 port=${cluster.port}\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\npool_mode = session\nauth_type = scram-sha-256\nauth_file = users\n`;
      writeFileSync(join(folder, 'ini'), settings);
      run(['ini'], { cwd: folder, ...unprivileged() });
      const url = (await cluster.newDatabase()).replace(`:${cluster.port}/`, `:${port}/`);
      const database = await eventually(() => open.database({ url })).finally(() =>
        rmSync(folder, { recursive: true }),
      );
      expect(await database.query('SHOW lock_timeout')).toEqual([{ lock_timeout: '15s' }]);
      const [store, watcher, heard] = [new SqlLedgerStore(database), await open.sql({ url }), new Set<string>()];
      watcher.watch((stream) => heard.add(stream));
      await appendUntilHeard(store, await filled(store), heard);
    });
  },
  tls,
);
