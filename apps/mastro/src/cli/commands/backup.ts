import { constants, copyFile, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { contentsOfBackup } from '#ledger';
import { counted } from '#ruleset';
import type { LeftOut } from '../../archives/backup-maker.js';
import { MakeBackup } from '../../archives/backup.handlers.js';
import { Failure } from '../errors.js';
import { withLineFile } from '../line-files.js';
import type { DataOptions } from '../options.js';
import { cannotWrite, checkOutput, writeOutput } from '../output.js';
import { print } from '../terminal.js';
import { working } from './archives.js';

const told = ({ id, seq }: LeftOut): string =>
  `Entry ${seq} of ${id} is damaged, so that campaign was left out. To save what is sound of it: mastro salvage ${id} -o ${id}.jsonl`;

async function hasContent(path: string): Promise<boolean> {
  const stats = path === '-' ? undefined : await stat(path).catch(() => undefined);
  return stats !== undefined && stats.isFile() && stats.size > 0;
}

/** The file that is about to be replaced may have the last sound copy of a campaign that the new one lacks. */
async function keepEarlier(path: string, leftOut: readonly { id: string }[]): Promise<string | undefined> {
  if (leftOut.length === 0 || !(await hasContent(path))) return undefined;
  const earlier = await withLineFile(path, contentsOfBackup).catch(() => undefined);
  if (earlier && !earlier.campaigns.some(({ campaign }) => leftOut.some(({ id }) => id === campaign))) return undefined;
  const { dir, name, ext } = parse(path);
  const kept = join(dir, `${name}-before-${new Date().toISOString().replaceAll(':', '')}${ext}`);
  await copyFile(path, kept, constants.COPYFILE_EXCL).catch(cannotWrite(kept));
  return kept;
}

export async function backup(path: string, options: DataOptions): Promise<void> {
  await checkOutput(path, options);
  const { saved, leftOut, lost, kept } = await working(options, async ({ queries }, progress) => {
    const { saved, leftOut, lost, text } = await queries.execute(new MakeBackup(progress));
    if (saved.length === 0 && leftOut.length > 0)
      throw new Failure(...leftOut.map(told), 'No campaign is sound, so no backup was written.');
    // Most likely a mistyped --data, and a good backup must not be replaced by an empty one.
    if (saved.length === 0 && (await hasContent(path)))
      throw new Failure(
        `There is no campaign to back up, so ${path} was left as it is.${lost.length > 0 ? '' : ' Is --data the right folder?'}`,
      );
    const kept = await keepEarlier(path, [...leftOut, ...lost]);
    await writeOutput(path, text);
    return { saved, leftOut, lost, kept };
  });
  const campaigns = counted(saved.length, 'campaign', 'campaigns');
  if (path !== '-') print(`Backed up ${campaigns} to ${path}. It holds every secret: keep it private.`);
  if (kept) print(`The backup that was there may have what this one lacks, and is kept as ${kept}`);
  const faults = leftOut.map(told);
  if (lost.length > 0)
    faults.push(
      `This backup lacks what KurrentDB has lost of ${lost.map(({ id }) => id).join(', ')}. Keep the earlier ones.`,
    );
  if (faults.length > 0) throw new Failure(...faults);
}
