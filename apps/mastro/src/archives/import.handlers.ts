import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Restored, Verdict } from '#api';
import { auditArchive } from '#audit';
import { GameRegistry } from '#campaign';
import { Archive, type LineFile, refuseFile } from '#ledger';
import type { Caller } from '../access/caller.js';
import { msg } from '../locales/index.js';
import { ArchiveImporter } from './archive-importer.js';
import type { Progress } from './progress.js';

abstract class FileCommand<Answer> extends Command<Answer> {
  constructor(
    readonly caller: Caller,
    readonly file: LineFile,
    readonly progress?: Progress,
  ) {
    super();
  }
}

const PROBLEMS_SHOWN = 3;

/** Refuses an archive that fails the audit, or that has less than the whole campaign in it. */
async function auditOrRefuse(
  archive: Archive,
  games: GameRegistry,
  { caller: { reader }, progress }: FileCommand<unknown>,
  chainOnly: boolean,
): Promise<Verdict> {
  const id = archive.header.campaign;
  const onProgress = (done: number, total: number): void => progress?.(`Auditing ${id}`, done, total);
  const { verdict, redacted } = await auditArchive(archive, { games, reader, chainOnly, onProgress });
  if (redacted > 0) {
    refuseFile(
      'redacted-archive',
      msg(
        'This archive of {id} is redacted: it is the table’s view, and {redacted, plural, one {# secret entry is} other {# secret entries are}} left out of it. It can be verified, but only a GM’s export can be imported.',
        { id, redacted },
      ),
    );
  }
  if (verdict.ok) return verdict;
  const told = verdict.problems
    .slice(0, PROBLEMS_SHOWN)
    .map(({ detail }) => detail)
    .join(' ');
  refuseFile(
    verdict.problems[0]?.kind === 'newer-format' ? 'newer-format' : 'audit-failed',
    msg('The campaign {id} fails the audit. {told}', { id, told }),
  );
}

export class ImportArchive extends FileCommand<Restored & Pick<Verdict, 'unchecked' | 'warnings'>> {}

@CommandHandler(ImportArchive)
export class ImportArchiveHandler implements ICommandHandler<ImportArchive> {
  constructor(
    private readonly games: GameRegistry,
    private readonly importer: ArchiveImporter,
  ) {}

  async execute(command: ImportArchive): Promise<Restored & Pick<Verdict, 'unchecked' | 'warnings'>> {
    const archive = await Archive.in(command.file);
    const { unchecked, warnings } = await auditOrRefuse(archive, this.games, command, false);
    const [restored] = await this.importer.importAll([archive], command.progress);
    return { ...restored!, unchecked, warnings };
  }
}

/** Restores every campaign of a backup, or `only` the one of that id. */
export class RestoreBackup extends FileCommand<Restored[]> {
  constructor(
    caller: Caller,
    file: LineFile,
    progress?: Progress,
    readonly only?: string,
  ) {
    super(caller, file, progress);
  }
}

@CommandHandler(RestoreBackup)
export class RestoreBackupHandler implements ICommandHandler<RestoreBackup> {
  constructor(
    private readonly games: GameRegistry,
    private readonly importer: ArchiveImporter,
  ) {}

  /** Only the chain of hashes is checked, so that one entry that breaks a rule cannot block the whole restore. */
  async execute(command: RestoreBackup): Promise<Restored[]> {
    const archives: Archive[] = [];
    const { file, only } = command;
    for await (const archive of only === undefined ? Archive.inBackup(file) : [await Archive.oneInBackup(file, only)]) {
      await auditOrRefuse(archive, this.games, command, true);
      archives.push(archive);
    }
    return this.importer.importAll(archives, command.progress);
  }
}
