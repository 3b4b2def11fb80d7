import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';

export const PASSWORD = 'only-for-tests';

const DEBIAN = '/usr/lib/postgresql';
const SUFFIX = process.platform === 'win32' ? '.exe' : '';

const debianFolders = existsSync(DEBIAN)
  ? readdirSync(DEBIAN)
      .sort((one, other) => Number(other) - Number(one))
      .map((version) => join(DEBIAN, version, 'bin'))
  : [];
export const POSTGRES_BIN = [...debianFolders, ...(process.env.PATH ?? '').split(delimiter)].find((folder) =>
  ['initdb', 'postgres', 'pg_ctl'].every((name) => existsSync(join(folder, name + SUFFIX))),
);

/** PostgreSQL will not run as root. */
export function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  return { uid: id('-u'), gid: id('-g') };
}

const options = () => ({ ...unprivileged(), cwd: tmpdir() });
const run = (program, ...args) => promisify(execFile)(join(POSTGRES_BIN, program), args, options());

const SETTINGS = ['listen_addresses=127.0.0.1', 'fsync=off', 'shared_buffers=32MB', 'max_connections=200'];

/** A throwaway PostgreSQL on loopback. Its superuser is `mastro`, and every login needs its password. */
export class PostgresServer {
  #folder = '';
  #process;

  /** `tls` has a `certFile` and a `keyFile`. */
  constructor(port, tls) {
    this.port = port;
    this.tls = tls;
  }

  /** It holds the data and the socket. */
  get folder() {
    return this.#folder;
  }

  /** Makes the cluster the first time; after `stop`, brings the same one back. It answers a moment later. */
  async start() {
    if (this.#process) return;
    if (!this.#folder) await this.#create();
    const sockets = `unix_socket_directories=${process.platform === 'win32' ? '' : this.#folder}`;
    const settings = [...SETTINGS, sockets, `ssl=${this.tls ? 'on' : 'off'}`];
    const args = ['-D', this.#folder, '-p', String(this.port), ...settings.flatMap((each) => ['-c', each])];
    this.#process = spawn(join(POSTGRES_BIN, 'postgres'), args, { ...options(), stdio: 'ignore' });
  }

  /** As a crash would: connections are cut and nothing is tidied. */
  async stop() {
    const running = this.#process;
    this.#process = undefined;
    if (!running || running.exitCode !== null) return;
    await Promise.all([once(running, 'exit'), run('pg_ctl', 'stop', '-W', '-D', this.#folder, '-m', 'immediate')]);
  }

  async destroy() {
    await this.stop();
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true });
  }

  async #create() {
    this.#folder = mkdtempSync(join(tmpdir(), 'mastro-postgres-'));
    const { uid, gid } = unprivileged();
    if (uid !== undefined) chownSync(this.#folder, uid, gid);
    const flags = ['--username=mastro', '--auth=scram-sha-256', '--encoding=UTF8', '--no-locale', '--no-sync'];
    const passwordFile = `${this.#folder}.password`;
    writeFileSync(passwordFile, PASSWORD, { mode: 0o644 });
    await run('initdb', '-D', this.#folder, `--pwfile=${passwordFile}`, ...flags);
    rmSync(passwordFile);
    if (!this.tls) return;
    for (const [name, source] of Object.entries({ 'server.crt': this.tls.certFile, 'server.key': this.tls.keyFile })) {
      writeFileSync(join(this.#folder, name), readFileSync(source), { mode: 0o600 });
      if (uid !== undefined) chownSync(join(this.#folder, name), uid, gid);
    }
  }
}
