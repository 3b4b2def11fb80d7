import { StoreUnavailable } from '#ledger';
import type { Config } from '../config.js';
import type { Stores } from '../ledger/stores.js';
import { BackupWriter } from './backup-writer.js';

/** Backs up stores whose tables are still an earlier version's. Without a backup they are not migrated. */
export async function backUpBeforeUpgrade(config: Config, stores: Stores): Promise<void> {
  if (config.backupFolder === undefined) return;
  await new BackupWriter(config, stores).saveAll('upgrade').catch(({ message }: Error) => {
    throw new StoreUnavailable(
      `The data must be upgraded for this version, and could not be backed up first, so nothing was changed. ${message} To upgrade with no backup, set MASTRO_BACKUPS=off for one start.`,
    );
  });
}
