import { mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { makeDataFolder } from '../storage/data-folder.js';

const PREFIX = 'importing-';
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** A private folder that lasts as long as `work`. It is in the data folder, since a system's temporary one may be memory. */
export async function withScratch<T>(dataFolder: string, work: (scratch: string) => Promise<T>): Promise<T> {
  await makeDataFolder(dataFolder);
  // An import that was killed left its folder behind.
  for (const name of await readdir(dataFolder)) {
    const left = name.startsWith(PREFIX) ? await stat(join(dataFolder, name)).catch(() => undefined) : undefined;
    if (left && Date.now() - left.mtimeMs > ABANDONED_AFTER_MS) await remove(join(dataFolder, name));
  }
  const scratch = await mkdtemp(join(dataFolder, PREFIX));
  return work(scratch).finally(() => remove(scratch));
}
