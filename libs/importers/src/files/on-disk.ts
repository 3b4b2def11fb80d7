import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { fileOnDisk, type LogFile, MOST_FILES, refuseTooMany } from './log-file.js';

/** Deep enough to reach a world's databases from Foundry's own folder. */
const DEPTH = 6;
/** What a world says of its title and of who is who. */
const NAMES = /^(world\.json|data\/(actors|users)(\.db|\/.*)?)$/;
const OF_A_WORLD = /^(world\.json$|(data|chat-archive)(\/|$))/;

const slashed = (path: string): string => path.split(sep).join('/');

/** Links to folders are not followed, since they can loop. */
async function filesIn(folder: string, top: string, depth = DEPTH, found: LogFile[] = []): Promise<LogFile[]> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory() && depth > 1) await filesIn(path, top, depth - 1, found);
    const isFile = entry.isSymbolicLink() ? (await stat(path).catch(() => undefined))?.isFile() : entry.isFile();
    if (isFile && found.push(fileOnDisk(path, slashed(relative(top, path)), false)) > MOST_FILES) refuseTooMany();
  }
  return found;
}

function worldAround(path: string): string | undefined {
  const parents = [dirname(path), dirname(dirname(path)), dirname(dirname(dirname(path)))];
  return parents.find((each) => existsSync(join(each, 'world.json')) && OF_A_WORLD.test(slashed(relative(each, path))));
}

/** The files that a path stands for. A part of a Foundry world comes with the world's names. */
export async function filesAt(given: string): Promise<LogFile[]> {
  let path = resolve(given);
  let isFolder = (await stat(path)).isDirectory();
  // One file of a LevelDB database is of no use without the others.
  if (!isFolder && /^(CURRENT|MANIFEST-\d+|\d+\.(ldb|log))$/.test(basename(path)))
    [path, isFolder] = [dirname(path), true];
  const world = worldAround(path);
  const top = dirname(world ?? path);
  const own = isFolder ? await filesIn(path, top) : [fileOnDisk(path, slashed(relative(top, path)), true)];
  if (!world) return own;
  const [all, inWorld] = [await filesIn(world, top, 3), (each: string): string => slashed(relative(world, each))];
  if (inWorld(path) === 'data' || NAMES.test(inWorld(path))) return all;
  return [...own, ...all.filter(({ onDisk }) => NAMES.test(inWorld(onDisk!)))];
}
