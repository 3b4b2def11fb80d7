import { type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import { type Backup, BackupMaker } from './backup-maker.js';
import type { Progress } from './progress.js';

/** A backup of every sound campaign. */
export class MakeBackup extends Query<Backup> {
  constructor(readonly progress?: Progress) {
    super();
  }
}

@QueryHandler(MakeBackup)
export class MakeBackupHandler implements IQueryHandler<MakeBackup> {
  constructor(private readonly maker: BackupMaker) {}

  execute({ progress }: MakeBackup): Promise<Backup> {
    return this.maker.make(progress);
  }
}
