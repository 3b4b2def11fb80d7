import type { Restored } from '#api';
import { Reader } from '#campaign';
import type { LedgerStore, LineFile } from '#ledger';
import { counted, Refusal } from '#ruleset';
import { DeleteCampaign } from '../../archives/delete.handlers.js';
import { ExportCampaign } from '../../archives/export.handlers.js';
import { ImportArchive, RestoreBackup } from '../../archives/import.handlers.js';
import type { Progress } from '../../archives/progress.js';
import { SalvageCampaign } from '../../archives/salvage.handlers.js';
import { Losses } from '../../ledger/losses.js';
import { LEDGER_STORE } from '../../storage/injection-tokens.js';
import { type Buses, withLedger } from '../app-context.js';
import { Failure, UsageError } from '../errors.js';
import { withLineFile } from '../line-files.js';
import type { DataOptions } from '../options.js';
import { checkOutput, writeOutput } from '../output.js';
import { print, warn, withProgress } from '../terminal.js';

export function working<T>(options: DataOptions, work: (buses: Buses, progress: Progress) => Promise<T>): Promise<T> {
  return withLedger(options, (buses) => withProgress((line) => work(buses, (...state) => line.show(...state))));
}

function importing<T>(
  path: string,
  options: DataOptions,
  work: (buses: Buses, file: LineFile, progress: Progress) => Promise<T>,
): Promise<T> {
  return withLineFile(path, (file) => working(options, (buses, progress) => work(buses, file, progress))).catch(
    (error: unknown) => {
      throw error instanceof Refusal ? new Failure(`${path}: ${error.message}`, 'Nothing was changed.') : error;
    },
  );
}

const described = ({ id, head }: Restored): string =>
  `${id}: ${counted(head.seq, 'entry', 'entries')}. Receipt: ${head.seq}:${head.hash}`;

export async function exportCampaign(
  id: string,
  options: DataOptions & { output?: string; table?: boolean },
): Promise<void> {
  const { output = '-', table } = options;
  await checkOutput(output, options);
  const head = await working(options, async ({ queries, caller }, progress) => {
    const reader = table ? Reader.table() : caller.reader;
    // On a terminal the archive itself shows how far it has got.
    const params = output === '-' && process.stdout.isTTY ? {} : { progress };
    const { head, text } = await queries.execute(new ExportCampaign({ ...caller, reader }, id, params));
    await writeOutput(output, text);
    return head;
  });
  if (output !== '-') print(`Wrote ${output}. ${described({ id, head })}`);
}

export async function importArchive(path: string, options: DataOptions): Promise<void> {
  const imported = await importing(path, options, ({ commands, caller }, file, progress) =>
    commands.execute(new ImportArchive(caller, file, progress)),
  ).catch(async (error: unknown) => {
    const { isChatLog } = await import('#importers');
    if (!(await isChatLog(path).catch(() => false))) throw error;
    throw new Failure(
      `${path} is not an archive of Libro Mastro, but looks like another program’s chat log.`,
      `To bring it in: mastro import-log "${path}"`,
    );
  });
  for (const { detail } of imported.warnings) warn(`Warning: ${detail}`);
  print(`Imported ${described(imported)}`, 'An archive holds no tokens: a GM gives each member a new link.');
}

export async function salvage(id: string, options: DataOptions & { output: string }): Promise<void> {
  const { output } = options;
  await checkOutput(output, options);
  const { head, entries } = await working(options, async ({ queries, caller }, progress) => {
    const salvaged = await queries.execute(new SalvageCampaign(caller, id, { progress }));
    await writeOutput(output, salvaged.text);
    return salvaged;
  });
  const first = head.seq + 1;
  const leftOut =
    first > entries
      ? 'Every entry is sound, and none was left out.'
      : first === entries
        ? `Left out: entry ${first}, the last, which is damaged.`
        : `Left out: ${entries - head.seq} entries, ${first} to ${entries}. Entry ${first} is damaged, and the later ones build on it.`;
  if (output === '-') return warn(leftOut);
  print(`Wrote ${output}. ${described({ id, head })}`, leftOut);
  if (first <= entries)
    print(
      `A backup may hold more. To play on from this archive, delete ${id}, which keeps a copy, and run mastro import on it.`,
    );
}

export async function restore(path: string, options: DataOptions & { campaign?: string }): Promise<void> {
  const restored = await importing(path, options, ({ commands, caller }, file, progress) =>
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
  const { savedTo, purgeCommands } = await working(options, async ({ app, commands }, progress) => ({
    ...(await commands.execute(new DeleteCampaign(id, options.confirm, progress))),
    purgeCommands: app.get<LedgerStore>(LEDGER_STORE).purgeCommands,
  }));
  print(`Deleted ${id}. Its archive is kept, and mastro import brings it back:`, savedTo);
  if (purgeCommands)
    print(
      'Its entries, secrets included, can still be read in KurrentDB’s $all until a scavenge. To run one:',
      ...purgeCommands,
    );
}

export async function acceptLoss(ids: string[], options: DataOptions): Promise<void> {
  await withLedger(options, ({ app }) => app.get(Losses).accept(ids));
  print(`There will be no more warnings about what was lost of ${ids.join(', ')}.`);
}
