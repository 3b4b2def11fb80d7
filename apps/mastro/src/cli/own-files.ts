import { existsSync } from 'node:fs';
import { open, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { parseName } from '../backups/backup-file.js';
import { INSTALL_FOLDER } from '../install.js';

const DATABASE = /^mastro\.sqlite(-wal|-shm|-journal)?$/i;
const SQLITE_MAGIC = 'SQLite format 3\0';

/** The path with its links followed, also when the file is yet to be made. */
function followed(path: string): Promise<string> {
  return realpath(path).catch(() =>
    realpath(dirname(path)).then(
      (folder) => join(folder, basename(path)),
      () => resolve(path),
    ),
  );
}

async function isDatabase(path: string): Promise<boolean> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) return false;
  const file = await open(path).catch(() => undefined);
  try {
    const start = await file?.read({ length: SQLITE_MAGIC.length });
    return start?.buffer.toString('latin1', 0, start.bytesRead) === SQLITE_MAGIC;
  } finally {
    await file?.close();
  }
}

/** What Libro Mastro keeps at this path, if anything. It knows other data folders too, in case `--data` was forgotten. */
export async function ownFileAt(named: string, dataFolder: string): Promise<string | undefined> {
  const [path, data, install] = await Promise.all([followed(named), followed(dataFolder), followed(INSTALL_FOLDER)]);
  const [folder, name] = [dirname(path), basename(path)];
  const isDataFolder = (each: string): boolean => each === data || existsSync(join(each, 'mastro.sqlite'));
  if (DATABASE.test(name) || DATABASE.test(basename(named))) return 'the database';
  if (name.toLowerCase() === 'owner-token' && isDataFolder(folder)) return 'the owner’s token';
  if (name.toLowerCase() === 'backups-index.json' && isDataFolder(folder)) return 'the list of its backups';
  if (!existsSync(path)) return undefined;
  if (basename(folder) === 'deleted' && isDataFolder(dirname(folder))) return 'the archive of a deleted campaign';
  if (parseName(name)) return 'an automatic backup';
  const program = ['package.json', 'dist', 'node_modules', 'bin', 'examples'].map((part) => join(install, part));
  if (program.some((part) => path === part || path.startsWith(part + sep))) return 'a part of the program';
  return (await isDatabase(path)) ? 'a database' : undefined;
}
