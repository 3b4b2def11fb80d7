import type { Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** For `catch`: a folder may not have been made yet, and another server may have just removed a file. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** The files in a folder, in order of name. */
export async function filesIn(folder: string): Promise<{ file: string; path: string; stats: Stats }[]> {
  const files = [];
  for (const file of ((await readdir(folder).catch(ignoreMissing)) ?? []).sort()) {
    const path = join(folder, file);
    const stats = await stat(path).catch(ignoreMissing);
    if (stats?.isFile()) files.push({ file, path, stats });
  }
  return files;
}
