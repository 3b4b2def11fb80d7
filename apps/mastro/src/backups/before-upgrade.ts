import { type LedgerStore, StoreUnavailable } from '#ledger';
import { type Database, MemberStore, ReportLinkStore } from '#store-sql';
import { ArchiveWriter } from '../archives/archive-writer.js';
import { BackupMaker } from '../archives/backup-maker.js';
import type { Config } from '../config.js';
import { BackupWriter } from './backup-writer.js';

/** Backs up stores whose tables are still an earlier version's. Without a backup they are not migrated. */
export async function backUpBeforeUpgrade(config: Config, database: Database, ledger: LedgerStore): Promise<void> {
  if (config.backupFolder === undefined) return;
  // Put together by hand, since Nest is still waiting for the database.
  const archives = new ArchiveWriter(ledger, new MemberStore(database), new ReportLinkStore(database));
  await new BackupWriter(config, ledger, new BackupMaker(ledger, archives))
    .saveAll('upgrade')
    .catch(({ message }: Error) => {
      throw new StoreUnavailable(
        `The data must be upgraded for this version, and could not be backed up first, so nothing was changed. ${message} To upgrade with no backup, set MASTRO_BACKUPS=off for one start.`,
      );
    });
}
