import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { BackupsView, BackupView } from '#api';
import { Refusal } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Config } from '../config.js';
import { problemOf } from '../http/problem.js';
import { msg } from '../locales/index.js';
import type { BackupFile } from './backup-file.js';
import { BackupSchedule } from './backup-schedule.js';
import { BackupWriter } from './backup-writer.js';
import { deletedArchives, lastNameOf } from './deleted-archives.js';

function viewOf({ file, madeAt, reason, scope, bytes, copies, leftOut }: BackupFile): BackupView {
  return {
    file,
    madeAt,
    reason,
    scope,
    bytes,
    damaged: copies.length === 0,
    campaigns: copies.map(({ id, name, head }) => ({ id, name, head })),
    leftOut: leftOut.map(({ id }) => id),
  };
}

export class ListBackups extends Query<BackupsView> {
  constructor(readonly caller: Caller) {
    super();
  }
}

@QueryHandler(ListBackups)
export class ListBackupsHandler implements IQueryHandler<ListBackups> {
  constructor(
    private readonly config: Config,
    private readonly writer: BackupWriter,
    private readonly schedule: BackupSchedule,
  ) {}

  async execute({ caller: { reader } }: ListBackups): Promise<BackupsView> {
    let { failure } = this.schedule;
    const backups = await this.writer.list().catch((error: unknown) => {
      failure = { at: new Date().toISOString(), error };
      return [];
    });
    const deleted = await deletedArchives(this.config.dataFolder);
    for (const archive of deleted) archive.name = await lastNameOf(archive);
    return {
      folder: this.config.backupFolder ?? null,
      failure: failure ? { at: failure.at, detail: problemOf(failure.error, reader).detail } : null,
      items: backups.map(viewOf),
      deleted: deleted.map(({ file, id, name, head, deletedAt }) => ({ file, id, name, head, deletedAt })),
    };
  }
}

export class BackUpNow extends Command<BackupView> {}

@CommandHandler(BackUpNow)
export class BackUpNowHandler implements ICommandHandler<BackUpNow> {
  constructor(
    private readonly config: Config,
    private readonly schedule: BackupSchedule,
  ) {}

  async execute(): Promise<BackupView> {
    if (this.config.backupFolder === undefined) {
      throw new Refusal(
        'conflict',
        'backups-off',
        msg('This server keeps no backups, because MASTRO_BACKUPS is off. You can still download one.'),
      );
    }
    const backup = await this.schedule.now();
    if (backup) return viewOf(backup);
    throw new Refusal('conflict', 'nothing-to-back-up', msg('There is no campaign to back up.'));
  }
}
