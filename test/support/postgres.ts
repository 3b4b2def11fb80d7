import { randomUUID } from 'node:crypto';
import pg from 'pg';
import type { Certificates } from './certificates.js';
import { PASSWORD, POSTGRES_BIN, PostgresServer } from './postgres-server.mjs';
import { sharedService } from './shared-service.js';
import { eventually, freePort } from './waiting.js';

/** The PostgreSQL that all test files share. Each has databases of its own, but roles are common to all. */
export class Cluster {
  port = 0;
  private database = 'postgres';

  /** With no name, a database that only this suite uses. */
  url(database = this.database, login = `mastro:${PASSWORD}`) {
    return `postgres://${login}@127.0.0.1:${this.port}/${database}`;
  }

  /** The URL of a new, empty database. */
  async newDatabase() {
    return this.url(await this.createDatabase());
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

  async open() {
    this.port = await this.serve();
    await this.answers();
    this.database = await this.createDatabase();
  }

  async close() {}

  protected async serve() {
    return Number(await sharedService('postgres'));
  }

  protected answers() {
    return eventually(() => this.query(this.url(), 'SELECT 1'));
  }

  private async createDatabase() {
    const name = `mastro_${randomUUID().slice(0, 8)}`;
    await this.query(this.url('postgres'), `CREATE DATABASE ${name}`);
    return name;
  }
}

/** A cluster that no other test uses, so that it may be stopped. */
export class OwnCluster extends Cluster {
  server?: PostgresServer;

  constructor(private readonly tls?: Certificates) {
    super();
  }

  /** As a crash would. */
  stop() {
    return this.server.stop();
  }

  /** Brings it back on the same port. */
  async start() {
    await this.server.start();
    await this.answers();
  }

  override async close() {
    await this.server?.destroy();
  }

  protected override async serve() {
    this.server = new PostgresServer(await freePort(), this.tls);
    await this.server.start();
    return this.server.port;
  }
}

function describeWith<C extends Cluster>(cluster: C, name: string, suite: (cluster: C) => void) {
  if (POSTGRES_BIN) {
    describe(name, () => {
      beforeAll(() => cluster.open());
      afterAll(() => cluster.close());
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

/** `describe` for tests that need PostgreSQL. Without it they are skipped loudly, or fail in CI. */
export const describeWithPostgres = (name: string, suite: (cluster: Cluster) => void) =>
  describeWith(new Cluster(), name, suite);

/** The same, for tests that stop the server. */
export const describeWithOwnPostgres = (name: string, suite: (cluster: OwnCluster) => void, tls?: Certificates) =>
  describeWith(new OwnCluster(tls), name, suite);
