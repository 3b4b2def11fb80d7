import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { History, NO_SNAPSHOTS, Reader } from '#campaign';
import { linkOf, sourceOf } from '#ledger';
import { PROJECTIONS_SCHEMA, Projector, ReadModels, type ReportName, Reports } from '#projections';
import { type Database, openDatabase, SnapshotStore } from '#store-sql';
import type { TestTable } from './table.js';

export const GM = new Reader('gm');
export const TABLE = new Reader('viewer');

const scratch = mkdtempSync(join(tmpdir(), 'mastro-projected-'));
const opened: Database[] = [];

afterAll(async () => {
  for (const database of opened) await database.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** The read models of a table that is played in memory, in a database of their own. */
export class Projected {
  readonly projector: Projector;
  readonly models: ReadModels;
  readonly snapshots: SnapshotStore;
  readonly errors: unknown[] = [];

  constructor(
    readonly table: TestTable,
    readonly database: Database,
  ) {
    this.snapshots = new SnapshotStore(database, 'test');
    this.models = new ReadModels(database);
    const { store, games } = table;
    const onError = (error: unknown) => this.errors.push(error);
    this.projector = new Projector({ database, store, games, snapshots: this.snapshots, onError });
  }

  /** On SQLite, unless it is given a PostgreSQL database. */
  static async of(table: TestTable, url?: string) {
    const file = join(scratch, `${opened.length}.sqlite`);
    opened.push(await openDatabase({ file, url, schemas: [PROJECTIONS_SCHEMA] }));
    return new Projected(table, opened.at(-1));
  }

  /** The campaign, with the read models brought up to its head or to an earlier entry. */
  async caughtUp(seq?: number) {
    let campaign = await this.table.open();
    if (seq) {
      const history = await History.open(
        this.table.games,
        sourceOf(this.table.store, campaign.stream),
        NO_SNAPSHOTS,
        seq,
      );
      campaign = { ...campaign, history, last: linkOf(await history.entry(seq)) };
    }
    await this.projector.caughtUp(campaign);
    return campaign;
  }

  async rebuild(onProgress?: (seq: number) => void) {
    await this.projector.rebuild(await this.table.store.find(this.table.id), onProgress);
  }

  /** Every row, read in pages that split entries. */
  async report(name: ReportName, reader = GM, filter = {}, limit = 97) {
    const [campaign, rows] = [await this.caughtUp(), []];
    for (let cursor: string | undefined, isFirst = true; isFirst || cursor; isFirst = false) {
      const page = await new Reports(this.database).page(campaign, reader, name, { ...filter, cursor, limit });
      rows.push(...page.items);
      cursor = page.cursor;
    }
    return rows;
  }

  async timeline(query: object, reader = GM) {
    return (await this.models.timeline(await this.caughtUp(), reader, { limit: 10_000, order: 'asc', ...query })).seqs;
  }

  async recap(session: number, reader = GM, character?: string, to = session) {
    const campaign = await this.caughtUp();
    return this.models.recap(campaign, reader, await this.models.sessions(campaign, reader, session, to), character);
  }
}
