import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { BackupSchedule } from './backup-schedule.js';

/** Asks for a backup that holds this campaign, within seconds. It does not wait for the backup. */
export class ScheduleBackup extends Command<void> {
  constructor(readonly campaign: string) {
    super();
  }
}

@CommandHandler(ScheduleBackup)
export class ScheduleBackupHandler implements ICommandHandler<ScheduleBackup> {
  constructor(private readonly schedule: BackupSchedule) {}

  async execute({ campaign }: ScheduleBackup): Promise<void> {
    this.schedule.sessionEnded(campaign);
  }
}
