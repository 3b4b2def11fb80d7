import { Module } from '@nestjs/common';
import { ArchivesModule } from '../archives/archives.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { BackupPolicy } from './backup-policy.js';
import { BackupSchedule } from './backup-schedule.js';
import { BackupWriter } from './backup-writer.js';
import { BackupSagas } from './backup.sagas.js';
import { BackupsController } from './backups.controller.js';
import { BringBackHandler } from './bring-back.handlers.js';
import { BackUpNowHandler, ListBackupsHandler } from './list.handlers.js';
import { ScheduleBackupHandler } from './schedule.handlers.js';

/** Automatic backups. Only the server has this module: the command line schedules nothing. */
@Module({
  imports: [StorageModule, LedgerModule, ArchivesModule],
  controllers: [BackupsController],
  providers: [
    BackupWriter,
    BackupPolicy,
    BackupSchedule,
    BackupSagas,
    BringBackHandler,
    ListBackupsHandler,
    BackUpNowHandler,
    ScheduleBackupHandler,
  ],
})
export class BackupsModule {}
