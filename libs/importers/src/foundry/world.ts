import { posix } from 'node:path';
import { listed, Refusal } from '#ruleset';
import { refuseLog, shown } from '../faults.js';
import { readJson } from '../files/json.js';
import { folderOf, type LogFile, nameOf } from '../files/log-file.js';
import { msg } from '../locales/index.js';
import type { Reading } from '../reading.js';
import { type Fields, textOf } from '../values.js';
import { LEVELDB_FILE, levelDocuments } from './leveldb.js';
import { addMessage, idOf, isMessage, type Names } from './message.js';
import { nedbDocuments } from './nedb.js';

const isLevel = (file: LogFile): boolean => LEVELDB_FILE.test(nameOf(file));
const isArchive = ({ path }: LogFile): boolean => /(^|\/)chat-archive\/[^/]+\.json$/.test(path);

/** The folder that holds a world's databases, if this file is part of its chat. */
function homeOf(file: LogFile): string | undefined {
  if (/^(chat|messages)\.db$/.test(nameOf(file))) return folderOf(file);
  return isLevel(file) && posix.basename(folderOf(file)) === 'messages' ? posix.dirname(folderOf(file)) : undefined;
}

export const isOfWorld = (file: LogFile): boolean =>
  homeOf(file) !== undefined || isArchive(file) || nameOf(file) === 'world.json';

/** Only names are kept: a user's document also has a password. */
async function namesIn(files: readonly LogFile[], home: string, reading: Reading): Promise<Names> {
  const names = new Map<string, string>();
  for (const collection of ['users', 'actors']) {
    const level = files.filter((file) => isLevel(file) && folderOf(file) === posix.join(home, collection));
    const nedb = files.find(({ path }) => path === posix.join(home, `${collection}.db`));
    const documents = level[0]
      ? levelDocuments(level, collection, reading.options.scratch)
      : nedb && nedbDocuments(nedb);
    await optional(reading, async () => {
      for await (const document of documents ?? []) {
        const [id, name] = [textOf(document?._id), textOf(document?.name)];
        if (id && name) names.set(id, name);
      }
    });
  }
  return names;
}

/** The chat is worth having even if a world's names cannot be read. */
async function optional(reading: Reading, read: () => Promise<void>): Promise<void> {
  await read().catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code === 'log-too-large') throw error;
    reading.warn(msg('Some names may be missing: {reason}', { reason: error.words }));
  });
}

async function addAll(
  path: string,
  documents: AsyncIterable<Fields | undefined>,
  names: Names,
  reading: Reading,
): Promise<void> {
  let [others, messages] = [0, 0];
  for await (const document of documents) {
    if (document?.$$deleted) {
      reading.spool.delete(idOf(document) ?? '');
      continue;
    }
    if (isMessage(document)) messages++;
    else others++;
    addMessage(document, names, reading);
  }
  if (others > 0 && messages === 0) {
    refuseLog(
      'not-a-log',
      msg(
        '{file} does not hold Foundry’s chat messages. They are in the world’s data folder, as chat.db, messages.db or messages.',
        { file: shown(path) },
      ),
    );
  }
}

export function readNedb(file: LogFile, reading: Reading, names: Names = new Map()): Promise<void> {
  reading.formats.add('foundry-nedb');
  return addAll(file.path, nedbDocuments(file), names, reading);
}

/** An archive of DF Chat Enhancements. A message that is still in the world may have changed since. */
export function readArchive(file: LogFile, reading: Reading, names: Names = new Map()): Promise<void> {
  reading.formats.add('foundry-archive');
  return readJson(file, ['$.*'], (document) => {
    if (!reading.spool.has(idOf(document) ?? '')) addMessage(document, names, reading);
  });
}

export function readLevel(files: readonly LogFile[], reading: Reading, names: Names = new Map()): Promise<void> {
  reading.formats.add('foundry-leveldb');
  if (!files.some(({ path }) => path.endsWith('.log')))
    reading.warn(
      msg('The database has no numbered .log file, in which Foundry keeps the latest messages. They may be missing.'),
    );
  return addAll(folderOf(files[0]!), levelDocuments(files, 'messages', reading.options.scratch), names, reading);
}

export async function readWorld(files: readonly LogFile[], reading: Reading): Promise<void> {
  const manifests = files.filter((file) => nameOf(file) === 'world.json');
  const homes = [...new Set(files.flatMap((file) => homeOf(file) ?? []))].sort((a, b) => a.length - b.length);
  const worlds = manifests.length > 0 ? manifests.map(folderOf) : homes;
  if (worlds.length > 1) {
    const some = listed(worlds.slice(0, 5).map(shown));
    refuseLog('several-worlds', msg('There are several worlds here, such as {some}. Give one at a time.', { some }));
  }
  const [manifest] = manifests;
  const usual = manifest && posix.join(folderOf(manifest), 'data');
  const home = homes.find((each) => each === usual) ?? homes[0] ?? usual ?? '.';
  if (manifest)
    await optional(reading, () => readJson(manifest, ['$.title'], (title) => (reading.title ??= textOf(title))));
  const names = await namesIn(files, home, reading);

  const chat = files.filter((file) => homeOf(file) === home);
  const level = chat.filter(isLevel);
  // An upgraded world keeps its stale files: the folder is newer than messages.db, and that than chat.db.
  const nedb = ['messages.db', 'chat.db'].flatMap((name) => chat.find((file) => nameOf(file) === name) ?? []);
  if (level[0]) await readLevel(level, reading, names);
  else if (nedb[0]) await readNedb(nedb.shift()!, reading, names);
  nedb.forEach(() => reading.skip('stale'));
  for (const file of files.filter(isArchive)) await readArchive(file, reading, names);
  if (chat.length === 0 && !files.some(isArchive))
    refuseLog(
      'log-incomplete',
      msg('This Foundry world comes without its chat. Give its whole folder, with the data folder inside.'),
    );
}
