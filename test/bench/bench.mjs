import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  closeSync,
  cpSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import { withLedger } from '../../dist/apps/mastro/src/cli/app-context.js';
import { note } from './figures.mjs';
import { playCampaign } from './play.mjs';
import { playSaga } from './saga.mjs';

export const BIN = fileURLToPath(new URL('../../bin/mastro.js', import.meta.url));
export const TOKEN = 'the-token-of-the-benchmark';

/** Emmett has no licence to ship, and the load generator is wanted nowhere else, so neither is a dependency. */
const TOOLS = ['@event-driven-io/emmett@0.38.5', '@event-driven-io/emmett-sqlite@0.38.5', 'sqlite3@5', 'autocannon@8'];

/** What the lines share: campaigns of each size, servers, and the peer. */
export class Bench {
  children = new Set();
  databases = [];
  /** With MASTRO_DATABASE_URL set, each store of the benchmark is a new database on that server. */
  postgres = process.env.MASTRO_DATABASE_URL;

  constructor({ scale, keep, runs }) {
    Object.assign(this, {
      runs,
      sessions: 150 * scale,
      large: 1_000_000 * scale,
      middle: 100_000 * scale,
      small: 10_000,
    });
    this.scratch = mkdtempSync(join(tmpdir(), 'mastro-bench-'));
    this.kept = (!this.postgres && keep) || this.scratch;
    this.tools = join(keep ?? this.scratch, 'tools');
  }

  /** Each of `works` in turn, `runs` times over, so that a slow spell of the machine falls on all alike. */
  async inTurns(...works) {
    const series = works.map(() => []);
    for (let run = 0; run < this.runs; run++)
      for (const [index, work] of works.entries()) {
        // Nobody pays for the garbage of the work before.
        globalThis.gc();
        series[index].push(await work());
      }
    return series;
  }

  /** Runs of a few seconds feel the machine's moods most, so they get three times as many turns. */
  async inManyTurns(...works) {
    const rounds = [await this.inTurns(...works), await this.inTurns(...works), await this.inTurns(...works)];
    return works.map((_, index) => rounds.flatMap((series) => series[index]));
  }

  async emptyStore(data = mkdtempSync(join(this.scratch, 'data-'))) {
    if (!this.postgres) return { data, env: {} };
    const url = new URL(this.postgres);
    url.pathname = `mastro_bench_${process.pid}_${this.databases.length}`;
    this.databases.push(url.pathname.slice(1));
    await this.administer(`CREATE DATABASE ${this.databases.at(-1)}`);
    return { data, env: { MASTRO_DATABASE_URL: url.href } };
  }

  /** A store that holds the campaign `long`, played to this many events. */
  storeWith(events) {
    return this.played(`events-${events}`, (buses) => playCampaign(buses, 'long', events));
  }

  /** A store that holds the campaign `saga`, whose cast grows with its sessions. */
  storeWithSaga(sessions) {
    return this.played(`sessions-${sessions}`, (buses) => playSaga(buses, 'saga', sessions));
  }

  /** For a line that adds to a campaign which may be kept for next time. */
  toChange(store) {
    if (this.postgres) return store;
    const data = mkdtempSync(join(this.scratch, 'copy-'));
    cpSync(store.data, data, { recursive: true });
    // Or the first commit would wait for the disk to take the whole copy.
    const file = openSync(join(data, 'mastro.sqlite'), 'r+');
    fsyncSync(file);
    closeSync(file);
    return { ...store, data };
  }

  async played(name, play) {
    const data = join(this.kept, name);
    this.made ??= new Map();
    if (!this.made.has(name)) this.made.set(name, await this.emptyStore(data));
    const store = this.made.get(name);
    if (existsSync(join(data, 'played'))) return store;
    note(`playing a campaign of ${name.split('-').reverse().join(' ')}`);
    rmSync(data, { recursive: true, force: true });
    mkdirSync(data, { recursive: true });
    await this.inProcess(store, play);
    writeFileSync(join(data, 'played'), '');
    return store;
  }

  inProcess({ data, env }, work) {
    Object.assign(process.env, env);
    return withLedger({ data }, work);
  }

  spawn(args, { env, ...options } = {}) {
    const child = spawn(process.execPath, args, {
      stdio: ['ignore', 'pipe', 'inherit'],
      ...options,
      env: { ...process.env, MASTRO_OWNER_TOKEN: TOKEN, MASTRO_BACKUPS: 'off', ...env },
    });
    this.children.add(child.on('exit', () => this.children.delete(child)));
    return child;
  }

  serve({ data, env }) {
    return this.listening([BIN, 'serve', '--port', '0', '--data', data], env);
  }

  async listening(args, env) {
    const child = this.spawn(args, { env });
    const url = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => /http:\/\/[\d.:]+/.test(chunk) && resolve(/http:\/\/[\d.:]+/.exec(chunk)[0]));
      child.on('exit', () => reject(new Error('A server stopped.')));
    });
    const call = async (path, body) => {
      const headers = { authorization: `Bearer ${TOKEN}`, 'content-type': 'application/json' };
      const response = await fetch(`${url}/v1/campaigns${path}`, {
        headers,
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return response.json();
    };
    return { url, call, pid: child.pid, stop: () => child.kill() && once(child, 'exit') };
  }

  tool(name) {
    if (!existsSync(join(this.tools, 'node_modules', 'autocannon'))) {
      note('installing Emmett and a load generator in a temporary folder');
      mkdirSync(this.tools, { recursive: true });
      execFileSync(
        process.execPath,
        [process.env.npm_execpath, 'install', '--prefix', this.tools, '--loglevel=error', ...TOOLS],
        { stdio: ['ignore', 2, 2] },
      );
    }
    return createRequire(join(this.tools, 'index.js'))(name);
  }

  async administer(sql) {
    const client = new pg.Client(this.postgres);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }

  async close() {
    await Promise.all([...this.children].map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    for (const name of this.databases) await this.administer(`DROP DATABASE ${name} WITH (FORCE)`);
    rmSync(this.scratch, { recursive: true, force: true });
  }
}
