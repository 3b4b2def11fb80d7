import { join } from 'node:path';
import { Archive, unseal } from '#ledger';
import { openLineFile } from '../archives/disk-files.js';
import { type Copy, foundingOf } from './backup-file.js';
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
