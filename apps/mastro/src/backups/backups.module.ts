import { Module } from '@nestjs/common';
import { BackupAfterSession } from './backup-after-session.js';
import { BackupPolicy } from './backup-policy.js';
import { BackupSchedule } from './backup-schedule.js';
import { BackupWriter } from './backup-writer.js';
import { BackupsController } from './backups.controller.js';
import { BringBackHandler } from './bring-back.handlers.js';
import { BackUpNowHandler, ListBackupsHandler } from './list.handlers.js';

/** Automatic backups. Only a server has it: a command of the terminal schedules nothing. */
@Module({
  controllers: [BackupsController],
  providers: [
    BackupWriter,
    BackupPolicy,
    BackupSchedule,
    BackupAfterSession,
    ListBackupsHandler,
    BackUpNowHandler,
    BringBackHandler,
  ],
})
export class BackupsModule {}
