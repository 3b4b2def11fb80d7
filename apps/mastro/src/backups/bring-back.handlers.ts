import { join } from 'node:path';
import { Inject } from '@nestjs/common';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Restored, Wanted } from '#api';
import { auditArchive } from '#audit';
import { GameRegistry } from '#campaign';
import { Archive, type LedgerStore, type LineFile } from '#ledger';
import { Refusal } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { DeleteCampaign } from '../archives/delete.handlers.js';
import { openLineFile } from '../archives/disk-files.js';
import { ImportArchive, RestoreBackup } from '../archives/import.handlers.js';
import { Config } from '../config.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { BackupWriter } from './backup-writer.js';
import { deletedArchives } from './deleted-archives.js';
import { ignoreMissing } from './files-in.js';

export class BringBack extends Command<Restored> {
  constructor(
    readonly caller: Caller,
    readonly wanted: Wanted,
  ) {
    super();
  }
}

interface Source {
  file: LineFile;
  isBackup: boolean;
}

/** Restores one campaign from a file that the server keeps: a backup, or the archive that a deletion saved. */
@CommandHandler(BringBack)
export class BringBackHandler implements ICommandHandler<BringBack> {
  constructor(
    private readonly config: Config,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly games: GameRegistry,
    private readonly writer: BackupWriter,
    private readonly commands: CommandBus,
  ) {}

  async execute(command: BringBack): Promise<Restored> {
    const { caller, wanted } = command;
    const source = await this.open(wanted);
    try {
      if (await this.ledger.find(wanted.campaign)) await this.deleteExisting(source, command);
      const [restored] = source.isBackup
        ? await this.commands.execute(new RestoreBackup(caller, source.file, undefined, wanted.campaign))
        : [await this.commands.execute(new ImportArchive(caller, source.file))];
      return { id: restored!.id, head: restored!.head };
    } finally {
      await source.file.close();
    }
  }

  /** The name is looked up among the listed files, so it can lead to no other. */
  private async open({ file: name, campaign }: Wanted): Promise<Source> {
    const archive = (await deletedArchives(this.config.dataFolder)).find(
      ({ file, id }) => file === name && id === campaign,
    );
    const backup = archive ? undefined : (await this.writer.list()).find(({ file }) => file === name);
    const path = backup ? join(this.writer.folder!.path, backup.file) : archive?.path;
    const file = path === undefined ? undefined : await openLineFile(path).catch(ignoreMissing);
    if (file) return { file, isBackup: !archive };
    throw new Refusal(
      'missing',
      'no-such-backup',
      msg('There is no such copy of {campaign}. Newer backups may have taken its place: choose again from the list.', {
        campaign,
      }),
    );
  }

  /** Deletes the campaign that has the id, but only once the copy is known to pass the audit that it will meet. */
  private async deleteExisting({ file, isBackup }: Source, { caller: { reader }, wanted }: BringBack): Promise<void> {
    const { campaign: id, replace } = wanted;
    if (!replace) {
      throw new Refusal(
        'conflict',
        'id-taken',
        msg(
          'There is already a campaign {id} here, so nothing was changed. Ask to replace it if you want this copy instead.',
          { id },
        ),
      );
    }
    const archive = isBackup ? await Archive.oneInBackup(file, id) : await Archive.in(file);
    const { verdict, redacted } = await auditArchive(archive, { games: this.games, reader, chainOnly: isBackup });
    if (!verdict.ok || redacted > 0) {
      throw new Refusal(
        'refused',
        'audit-failed',
        msg('This copy of {id} fails the audit, so nothing was changed. Choose another.', { id }),
      );
    }
    await this.commands.execute(new DeleteCampaign(id, id));
  }
}
