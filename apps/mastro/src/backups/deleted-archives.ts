import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { campaignRenamed } from '#campaign';
import { Archive, DamagedEntry, unseal } from '#ledger';
import { openLineFile } from '../archives/disk-files.js';
import { type Copy, foundingOf, noteNames } from './backup-file.js';
import { filesIn } from './files-in.js';

export interface DeletedArchive extends Copy {
  file: string;
  path: string;
  deletedAt: string;
}

/** The archives that deletions have saved, newest first. One whose first two lines cannot be read is not listed. */
export async function deletedArchives(dataFolder: string): Promise<DeletedArchive[]> {
  const archives: DeletedArchive[] = [];
  for (const { file, path, stats } of await filesIn(join(dataFolder, 'deleted'))) {
    const copy = file.endsWith('.jsonl') && (await copyAt(path).catch(() => undefined));
    if (copy) archives.push({ ...copy, file, path, deletedAt: stats.mtime.toISOString() });
  }
  return archives.sort((a, b) => b.deletedAt.localeCompare(a.deletedAt));
}

const LINES_AT_ONCE = 200;
const lastNames = new LRUCache<string, Promise<string>>({ max: 5000 });

/** The name that the campaign had when it was deleted. It takes reading the archive through, so that is done once. */
export function lastNameOf({ path, deletedAt, name }: DeletedArchive): Promise<string> {
  const key = `${deletedAt} ${path}`;
  const last =
    lastNames.get(key) ??
    renamedIn(path).then(
      (renamed = name) => renamed,
      () => name,
    );
  lastNames.set(key, last);
  return last;
}

async function renamedIn(path: string): Promise<string | undefined> {
  const file = await openLineFile(path);
  const names = new Map<number, string>();
  try {
    let seq = 0;
    for await (const lines of (await Archive.in(file)).runsOf(LINES_AT_ONCE)) {
      for (const line of lines) {
        seq++;
        if ('text' in line && (line.text.includes(campaignRenamed.type) || line.text.includes('"replaces"')))
          noteNames(names, unseal(line.text, seq));
      }
    }
  } catch (error) {
    // A damaged campaign is deleted as it is, and keeps the name that it had before the damage.
    if (!(error instanceof DamagedEntry)) throw error;
  } finally {
    await file.close();
  }
  return names.get(Math.max(...names.keys()));
}

async function copyAt(path: string): Promise<Copy | undefined> {
  const file = await openLineFile(path);
  try {
    const archive = await Archive.in(file);
    const { campaign: id, head } = archive.header;
    for await (const [line] of archive.runsOf(1))
      if (line && 'text' in line) return { id, head, ...foundingOf(unseal(line.text, 1)) };
    return undefined;
  } finally {
    await file.close();
  }
}
