import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type LedgerStore, StoreUnavailable } from '#ledger';
import { PROJECTIONS_SCHEMA } from '#projections';
import {
  checkLedgerOf,
  type Database,
  diceKeyOf,
  MemberStore,
  openDatabase,
  ReportLinkStore,
  SnapshotStore,
  SqlLedgerStore,
} from '#store-sql';
import type { Config } from '../config.js';
import { GAMES } from '../games.js';
import { VERSION } from '../install.js';

/** Snapshots hold the state's inner shape, which may differ in any other build. */
const BUILD = [VERSION, ...GAMES.map(({ id, version }) => `${id}@${version}`)].join(' ');

/** Everything that is kept, wherever the configuration puts it. */
export class Stores {
  readonly members: MemberStore;
  readonly reportLinks: ReportLinkStore;
  readonly snapshots: SnapshotStore;

  private constructor(
    readonly database: Database,
    readonly ledger: LedgerStore,
    readonly diceKey: string,
  ) {
    this.members = new MemberStore(database);
    this.reportLinks = new ReportLinkStore(database);
    this.snapshots = new SnapshotStore(database, BUILD);
  }

  /** `beforeUpgrade` is given the stores while their tables are still an earlier version's. */
  static async open(
    { dataFolder, databaseUrl, kurrentUrl }: Config,
    beforeUpgrade?: (stores: Stores) => Promise<void>,
  ): Promise<Stores> {
    if (!databaseUrl) await makeDataFolder(dataFolder);
    // The KurrentDB client is slow to load and has a native half, so only those who use it pay for it.
    const kurrent = kurrentUrl ? await import('#store-kurrentdb') : undefined;
    const storesOn = async (database: Database): Promise<Stores> => {
      await checkLedgerOf(database, kurrent !== undefined);
      const diceKey = await diceKeyOf(database);
      const ledger = kurrent ? await kurrent.openKurrentStore(kurrentUrl!, database) : new SqlLedgerStore(database);
      return new Stores(database, ledger, diceKey);
    };
    const database = await openDatabase({
      ...(databaseUrl ? { url: databaseUrl } : { file: join(dataFolder, 'mastro.sqlite') }),
      schemas: [PROJECTIONS_SCHEMA, ...(kurrent ? [kurrent.KURRENT_SCHEMA] : [])],
      async beforeUpgrade(outdated) {
        const stores = await storesOn(outdated);
        try {
          await beforeUpgrade?.(stores);
        } finally {
          await stores.ledger.close();
        }
      },
    });
    try {
      return await storesOn(database);
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  async ping(): Promise<void> {
    await Promise.all([this.database.ping(), this.ledger.ping()]);
  }

  async close(): Promise<void> {
    await this.ledger.close();
    await this.database.close();
  }
}

/** The folder holds the dice key and the owner's token, so it is its owner's alone. */
export async function makeDataFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 }).catch((error: NodeJS.ErrnoException) => {
    const why =
      error.code === 'EEXIST' || error.code === 'ENOTDIR'
        ? 'a file is in its way'
        : error.code === 'ENOSPC'
          ? 'the disk is full'
          : 'it cannot be written to';
    throw new StoreUnavailable(`The data folder ${folder} cannot be made: ${why}. Choose another with --data.`);
  });
}
