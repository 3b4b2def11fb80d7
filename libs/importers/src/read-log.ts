import { join } from 'node:path';
import type { Words } from '#ruleset';
import { refuseLog, shown } from './faults.js';
import { type LogFile, nameOf } from './files/log-file.js';
import { unzip } from './files/zip.js';
import { LEVELDB_FILE } from './foundry/leveldb.js';
import { readTextLog } from './foundry/text-log.js';
import { isOfWorld, readArchive, readLevel, readNedb, readWorld } from './foundry/world.js';
import { msg } from './locales/index.js';
import type { Message } from './message.js';
import { Reading, type ReadOptions, type Skipped } from './reading.js';
import { type Kind, kindOf } from './recognise.js';
import { readCampaign, readChatArchive } from './roll20/exporter.js';
import { readPage } from './roll20/page.js';
import { Spool } from './spool.js';

export interface Log {
  /** The world's or the campaign's own, if the log has one. */
  title?: string;
  formats: string[];
  size: number;
  /** Whether some messages may be whispers without saying so. */
  hasUnmarkedWhispers: boolean;
  skipped: Skipped[];
  warnings: Words[];
  /** The live messages in order of time, read from the scratch folder. It can be called again, until `close`. */
  messages(): Iterable<Message>;
  close(): void;
}

const WHAT_IS_READ = msg(
  'Give a Foundry world (its folder, a zip of it or its exported text log), a saved page of Roll20’s Chat Archive, or R20Exporter’s zip.',
);

function refuseUnknown(kind: Kind, path: string): never {
  const file = shown(path);
  if (kind === 'ours')
    refuseLog(
      'not-a-log',
      msg(
        '{file} is Libro Mastro’s own archive or backup. Import or restore it as one: mastro import, or mastro restore.',
        { file },
      ),
    );
  if (kind === 'empty') refuseLog('not-a-log', msg('{file} is empty.', { file }));
  const advice = WHAT_IS_READ;
  if (kind === 'discord')
    refuseLog('not-a-log', msg('{file} is a Discord export, which cannot be read. {advice}', { file, advice }));
  refuseLog('not-a-log', msg('{file} is not a chat log that Libro Mastro knows. {advice}', { file, advice }));
}

async function readFile(file: LogFile, reading: Reading): Promise<void> {
  const kind = await kindOf(file);
  if (kind === 'nedb') return readNedb(file, reading);
  if (kind === 'foundry-archive') return readArchive(file, reading);
  if (kind === 'text-log') return readTextLog(file, reading);
  if (kind === 'roll20-campaign') return readCampaign(file, reading);
  if (kind === 'roll20-chat') return readChatArchive(file, reading);
  const isRead = kind === 'page' && (await readPage(file, reading));
  if (!isRead && file.isChosen) refuseUnknown(kind, file.path);
}

async function readAll(files: readonly LogFile[], reading: Reading): Promise<void> {
  if (files.some(isOfWorld)) {
    await readWorld(files, reading);
    const isNames = (file: LogFile): boolean =>
      /^(actors|users)\.db$/.test(nameOf(file)) || LEVELDB_FILE.test(nameOf(file));
    for (const file of files) if (file.isChosen && !isOfWorld(file) && !isNames(file)) await readFile(file, reading);
    return;
  }
  const level = files.filter((file) => LEVELDB_FILE.test(nameOf(file)));
  if (level.length > 0) return readLevel(level, reading);
  // The rest of R20Exporter's zip is sheets and handouts. A page saved complete has a folder of its frames.
  const exported = files.filter((file) => /^(campaign|chat_archive)\.json$/.test(nameOf(file)));
  const mayBeLog = (file: LogFile): boolean =>
    exported.length > 0
      ? exported.includes(file)
      : /\.(html?|txt|db|json)$/i.test(file.path) && !/_files\//.test(file.path);
  for (const file of files) if (file.isChosen || mayBeLog(file)) await readFile(file, reading);
}

/** Reads the files as one log, or refuses them by name. They are never changed. */
export async function readLog(given: readonly LogFile[], name: string, options: ReadOptions): Promise<Log> {
  const spool = new Spool(join(options.scratch, 'messages'));
  const reading = new Reading(options, spool);
  const zips: Awaited<ReturnType<typeof unzip>>[] = [];
  try {
    const plain: LogFile[] = [];
    for (const file of given) {
      if (file.isChosen && (await kindOf(file)) === 'zip') zips.push(await unzip(file));
      else plain.push(file);
    }
    await readAll([...plain, ...zips.flatMap(({ files }) => files)], reading);
    if (reading.formats.size === 0) refuseUnknown('unknown', name);
  } catch (error) {
    spool.close();
    throw error;
  } finally {
    for (const zip of zips) zip.close();
  }
  const { title, formats, hasUnmarkedWhispers, skipped, warnings } = reading;
  return {
    title,
    formats: [...formats],
    size: spool.size,
    hasUnmarkedWhispers,
    skipped,
    warnings: [...warnings.values()],
    messages: () => spool.inOrder(),
    close: () => spool.close(),
  };
}
