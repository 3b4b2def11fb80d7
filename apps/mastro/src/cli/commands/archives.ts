import { existsSync, statSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Restored } from '#api';
import { Reader } from '#campaign';
import type { LineFile } from '#ledger';
import { counted, Refusal } from '#ruleset';
import type { Text } from '../../archives/archive-text.js';
import { MakeBackup } from '../../archives/backup.handlers.js';
import { DeleteCampaign } from '../../archives/delete.handlers.js';
import { ExportCampaign } from '../../archives/export.handlers.js';
import { ImportArchive, RestoreBackup } from '../../archives/import.handlers.js';
import type { Progress } from '../../archives/progress.js';
import { writeWhole } from '../../archives/whole-file.js';
import { Failure, UsageError } from '../errors.js';
import { type Buses, withLedger } from '../ledger-session.js';
import { withLineFile } from '../line-files.js';
import type { DataOptions } from '../options.js';
import { print, warn, withProgress } from '../terminal.js';

const CANNOT_WRITE: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not write there',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

function working<T>(options: DataOptions, work: (buses: Buses, progress: Progress) => Promise<T>): Promise<T> {
  return withLedger(options, (buses) => withProgress((line) => work(buses, (...state) => line.show(...state))));
}

function takingIn<T>(
  path: string,
  options: DataOptions,
  work: (buses: Buses, file: LineFile, progress: Progress) => Promise<T>,
): Promise<T> {
  return withLineFile(path, (file) => working(options, (buses, progress) => work(buses, file, progress))).catch(
    (error: unknown) => {
      throw error instanceof Refusal ? new Failure(`${path}: ${error.message}\nNothing was changed.`) : error;
    },
  );
}

/** `-` is standard output. */
async function write(path: string, text: Text): Promise<void> {
  if (path === '-') return pipeline(text, process.stdout, { end: false });
  await writeWhole(path, text).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall
      ? new Failure(`Cannot write ${path}: ${CANNOT_WRITE[error.code ?? ''] ?? error.message}.`)
      : error;
  });
}

const described = ({ id, head }: Restored): string =>
  `${id}: ${counted(head.seq, 'entry', 'entries')}. Receipt: ${head.seq}:${head.hash}`;

export async function exportCampaign(
  id: string,
  options: DataOptions & { output?: string; table?: boolean },
): Promise<void> {
  const { output = '-', table } = options;
  const head = await working(options, async ({ queries, caller }, progress) => {
    const reader = table ? new Reader('viewer') : caller.reader;
    // On a terminal the archive itself shows how far it has got.
    const asks = output === '-' && process.stdout.isTTY ? {} : { progress };
    const { head, text } = await queries.execute(new ExportCampaign({ ...caller, reader }, id, asks));
    await write(output, text);
    return head;
  });
  if (output !== '-') print(`Wrote ${output}. ${described({ id, head })}`);
}

export async function importArchive(path: string, options: DataOptions): Promise<void> {
  const imported = await takingIn(path, options, ({ commands, caller }, file, progress) =>
    commands.execute(new ImportArchive(caller, file, progress)),
  );
  for (const { detail } of imported.warnings) warn(`Warning: ${detail}`);
  print(`Imported ${described(imported)}`, 'An archive holds no tokens: a GM gives each member a new link.');
}

export async function backup(path: string, options: DataOptions): Promise<void> {
  const { saved, leftOut } = await working(options, async ({ queries }, progress) => {
    const made = await queries.execute(new MakeBackup(progress));
    // Most likely a mistyped --data, and a good backup must not be replaced by an empty one.
    if (made.saved.length === 0 && existsSync(path) && statSync(path).size > 0) {
      throw new Failure(`There is no campaign to back up, so ${path} was left as it is. Is --data the right folder?`);
    }
    await write(path, made.text);
    return made;
  });
  if (path !== '-')
    print(
      `Backed up ${counted(saved.length, 'campaign', 'campaigns')} to ${path}. It holds every secret: keep it private.`,
    );
  if (leftOut.length > 0)
    throw new Failure(
      leftOut.map(({ id, seq }) => `Entry ${seq} of ${id} is damaged, so that campaign was left out.`).join('\n'),
    );
}

export async function restore(path: string, options: DataOptions & { campaign?: string }): Promise<void> {
  const restored = await takingIn(path, options, ({ commands, caller }, file, progress) =>
    commands.execute(new RestoreBackup(caller, file, progress, options.campaign)),
  );
  if (restored.length === 0) return print('The backup holds no campaign.');
  print(
    ...restored.map((campaign) => `Restored ${described(campaign)}`),
    'Members keep their tokens. The owner’s token is this server’s own.',
  );
}

export async function deleteCampaign(id: string, options: DataOptions & { confirm?: string }): Promise<void> {
  if (options.confirm !== id)
    throw new UsageError(`To delete the campaign, name it again: mastro delete ${id} --confirm ${id}`);
  const { savedTo } = await working(options, ({ commands }, progress) =>
    commands.execute(new DeleteCampaign(id, options.confirm, progress)),
  );
  print(`Deleted ${id}. Its archive is kept, and mastro import brings it back:`, savedTo);
}
