import { execFile, execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { eventually, freePort } from './waiting.js';

const DEBIAN = '/usr/lib/postgresql';
const SUFFIX = process.platform === 'win32' ? '.exe' : '';

const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN)
      .sort((one, other) => Number(other) - Number(one))
      .map((version) => join(DEBIAN, version, 'bin'))
  : [];
const BIN = [...debianFolders, ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
  ['initdb', 'postgres', 'pg_ctl'].every((name) => existsSync(join(folder, name + SUFFIX))),
);

/** PostgreSQL will not run as root. */
function unprivileged(): { uid?: number; gid?: number } {
  if (process.getuid?.() !== 0) return {};
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway PostgreSQL on loopback. Its superuser is `mastro`, and every login needs its password. */
export class Cluster {
  port = 0;
  private folder = '';
  private server?: ChildProcess;
  private databases = 0;

  url(database = 'postgres', login = 'mastro:only-for-tests') {
    return `postgres://${login}@127.0.0.1:${this.port}/${database}`;
  }

  /** The URL of a new, empty database. */
  async newDatabase() {
    const name = `mastro_${++this.databases}`;
    await this.query(this.url(), `CREATE DATABASE ${name}`);
    return this.url(name);
  }

  async query(url: string, sql: string, params?: unknown[]) {
    const client = new pg.Client(url).on('error', () => {});
    await client.connect();
    try {
      return (await client.query(sql, params)).rows;
    } finally {
      await client.end();
    }
  }

  /** Makes the cluster the first time; after `stop`, brings the same one back on the same port. */
  async start() {
    if (this.server) return;
    if (!this.folder) await this.create();
    const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off', 'shared_buffers=16MB'];
    const args = ['-D', this.folder, '-p', String(this.port), ...settings.flatMap((each) => ['-c', each])];
    this.server = spawn(join(BIN!, 'postgres'), args, { ...this.options(), stdio: 'ignore' });
    await eventually(() => this.query(this.url(), 'SELECT 1'));
  }

  /** As a crash would: connections are cut and nothing is tidied. */
  async stop() {
    const server = this.server;
    this.server = undefined;
    if (!server || server.exitCode !== null) return;
    await Promise.all([once(server, 'exit'), this.run('pg_ctl', 'stop', '-W', '-D', this.folder, '-m', 'immediate')]);
  }

  async destroy() {
    await this.stop();
    if (this.folder) rmSync(this.folder, { recursive: true, force: true });
  }

  private async create() {
    this.port = await freePort();
    this.folder = mkdtempSync(join(tmpdir(), 'mastro-postgres-'));
    const { uid, gid } = unprivileged();
    if (uid !== undefined) chownSync(this.folder, uid, gid!);
    const flags = ['--username=mastro', '--auth=scram-sha-256', '--encoding=UTF8', '--no-locale', '--no-sync'];
    const passwordFile = `${this.folder}.password`;
    writeFileSync(passwordFile, 'only-for-tests', { mode: 0o644 });
    await this.run('initdb', '-D', this.folder, `--pwfile=${passwordFile}`, ...flags);
    rmSync(passwordFile);
  }

  private options() {
    return { ...unprivileged(), cwd: tmpdir() };
  }

  private run(program: string, ...args: string[]) {
    return promisify(execFile)(join(BIN!, program), args, this.options());
  }
}

/** `describe`, with a cluster that runs for as long as its tests do. */
export function describeWithPostgres(name: string, suite: (cluster: Cluster) => void) {
  const cluster = new Cluster();
  if (BIN) {
    describe(name, () => {
      beforeAll(() => cluster.start());
      afterAll(() => cluster.destroy());
      suite(cluster);
    });
  } else if (process.env.CI) {
    test(name, () => {
      throw new Error('PostgreSQL is not installed, and in CI its tests may not be skipped.');
    });
  } else {
    process.stderr.write(`\n!!! SKIPPED, because PostgreSQL is not installed (no initdb was found): ${name}\n\n`);
    describe.skip(name, () => suite(cluster));
  }
}
