import { join } from 'node:path';
import { openDatabase } from '#store-sql';
import { PROJECTIONS_SCHEMA } from '#projections';
import { KurrentDouble } from '#testing/kurrent-double';
import { describeWithOwnPostgres, describeWithPostgres } from '#testing/postgres';
import { type Campaign, campaignOn, folder, serve, type Server, start } from '#testing/server';

/** One installation: where its servers and its command line keep their data. */
export class Site {
  constructor(
    readonly env: Record<string, string> = {},
    readonly data = folder(),
  ) {}

  serve() {
    return serve({ data: this.data, env: this.env });
  }

  mastro(...args: string[]) {
    return start([...args, '--data', this.data], { env: this.env }).done;
  }

  /** Goes behind the product's back, as a bad disk or a careless administrator would. */
  async sql(sql: string, params: unknown[] = []): Promise<any[]> {
    const [file, url] = [join(this.data, 'mastro.sqlite'), this.env.MASTRO_DATABASE_URL];
    const database = await openDatabase({ file, url, schemas: [PROJECTIONS_SCHEMA] });
    return database.query(sql, params).finally(() => database.close());
  }
}

/** A database server that can be taken away. */
export interface Service {
  start(): Promise<void>;
  stop(): Promise<void>;
}

type Suite = (newSite: () => Promise<Site>, service: Service) => void;

/** Runs `suite` on PostgreSQL, and on the KurrentDB double with SQLite for the rest. */
export function onDatabaseServers(name: string, suite: Suite, withPostgres = describeWithOwnPostgres) {
  withPostgres(`${name}, on PostgreSQL`, (cluster) =>
    suite(async () => new Site({ MASTRO_DATABASE_URL: await cluster.newDatabase() }), cluster),
  );
  describe(`${name}, on the KurrentDB double`, () => {
    const doubles: KurrentDouble[] = [];
    afterAll(() => Promise.all(doubles.map((double) => double.stop())));
    const newSite = async () => {
      doubles.unshift(new KurrentDouble());
      await doubles[0].start();
      return new Site({ MASTRO_KURRENTDB_URL: doubles[0].url });
    };
    suite(newSite, { start: () => doubles[0].start(), stop: () => doubles[0].stop() });
  });
}

export function onEveryStore(name: string, suite: (newSite: () => Promise<Site>) => void) {
  describe(`${name}, on SQLite`, () => suite(async () => new Site()));
  onDatabaseServers(name, suite, describeWithPostgres);
}

const ADA = { id: 'ada', name: 'Ada', characteristics: { strength: 6, agility: 6, constitution: 6 } };

/** A campaign with one character, Ada, whose purse counts the commands that `pay` has sent. */
export const tableOn = (server: Server) => campaignOn(server, { ruleset: 'principiantes', cast: [ADA] });

export const PAYMENT = { to: [{ character: 'ada', money: 1 }] };

export const pay = (table: Campaign, key: string, note = key) =>
  table.send('Transfer', PAYMENT, undefined, { note, headers: { 'idempotency-key': key } });

export const purse = async (table: Campaign, query = '') => (await table.get(`/characters/ada${query}`)).money;

/** As a play file, which is the quick way to a long campaign. */
export const payments = (id: string, count: number) =>
  JSON.stringify({ id: 'payments', campaign: { id }, steps: Array(count).fill({ Transfer: PAYMENT }) });

export const isClean = (entries: number) => ({ ok: true, entries, unchecked: 0, problems: [] });
