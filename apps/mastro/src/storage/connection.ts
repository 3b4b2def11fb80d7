import { join } from 'node:path';
import type { LedgerStore } from '#ledger';
import { PROJECTIONS_SCHEMA } from '#projections';
import { checkLedgerOf, type Database, openDatabase, SqlLedgerStore } from '#store-sql';
import { backUpBeforeUpgrade } from '../backups/before-upgrade.js';
import type { Config } from '../config.js';
import { log } from '../log.js';
import { makeDataFolder } from './data-folder.js';

const warn = (message: string): void => log.warn(message);

/** The SQL database, and the store of entries, which is either in that database or in KurrentDB. */
export class Connection {
  private constructor(
    readonly database: Database,
    readonly ledger: LedgerStore,
  ) {}

  /** Data of an earlier version is backed up, then migrated. */
  static async open(config: Config): Promise<Connection> {
    const { dataFolder, databaseUrl, kurrentUrl } = config;
    if (!databaseUrl) await makeDataFolder(dataFolder);
    // The KurrentDB client is slow to load and has a native part, so it is loaded only when it is used.
    const kurrent = kurrentUrl ? await import('#store-kurrentdb') : undefined;
    const openLedger = async (database: Database): Promise<LedgerStore> => {
      await checkLedgerOf(database, kurrent !== undefined);
      return kurrent ? kurrent.openKurrentStore(kurrentUrl!, database, { warn }) : new SqlLedgerStore(database);
    };
    const database = await openDatabase({
      ...(databaseUrl ? { url: databaseUrl } : { file: join(dataFolder, 'mastro.sqlite') }),
      schemas: [PROJECTIONS_SCHEMA, ...(kurrent ? [kurrent.KURRENT_SCHEMA] : [])],
      async beforeUpgrade(outdated) {
        const ledger = await openLedger(outdated);
        await backUpBeforeUpgrade(config, outdated, ledger).finally(() => ledger.close());
      },
    });
    try {
      return new Connection(database, await openLedger(database));
    } catch (error) {
      await database.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    await this.ledger.close();
    await this.database.close();
  }
}
