import { createWriteStream } from 'node:fs';
import { mkdtemp, open, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { refuseCut, refuseDamaged, refuseLog, shown } from '../faults.js';
import { folderOf, type LogFile, nameOf } from '../files/log-file.js';
import { msg } from '../locales/index.js';
import { type Fields, isFields, parsed } from '../values.js';

/** The only names under which anything is copied. */
export const LEVELDB_FILE = /^(CURRENT|MANIFEST-\d{1,20}|\d{1,20}\.(ldb|sst|log))$/;

const BLOCK = 32_768;
const HEADER = 7;
/** The types of a record's first and middle pieces, after which more must come. */
const UNFINISHED = [2, 3];

/** LevelDB drops the torn end of its log without a word, so the last block is walked here. */
async function isTorn(log: string): Promise<boolean> {
  const file = await open(log);
  try {
    const { size } = await file.stat();
    if (size === 0) return false;
    const start = Math.floor((size - 1) / BLOCK) * BLOCK;
    const { buffer } = await file.read(Buffer.alloc(size - start), 0, size - start, start);
    let [offset, type] = [0, 0];
    while (offset + HEADER <= buffer.length) {
      type = buffer[offset + 6]!;
      offset += HEADER + buffer.readUInt16LE(offset + 4);
    }
    return offset > buffer.length || buffer.subarray(offset).some(Boolean) || UNFINISHED.includes(type);
  } finally {
    await file.close();
  }
}

async function copy(files: readonly LogFile[], to: string): Promise<void> {
  for (const file of files) {
    const path = join(to, nameOf(file));
    await pipeline(file.read(), createWriteStream(path));
    if (path.endsWith('.log') && (await isTorn(path))) refuseCut(file.path);
  }
}

/** The documents of one collection, from a copy: opening a database rewrites it. */
export async function* levelDocuments(
  files: readonly LogFile[],
  collection: string,
  scratch: string,
): AsyncGenerator<Fields | undefined> {
  const source = folderOf(files[0]!);
  const has = (pattern: RegExp): boolean => files.some((file) => pattern.test(nameOf(file)));
  if (!has(/^CURRENT$/) || !has(/^MANIFEST/)) {
    refuseLog(
      'log-incomplete',
      msg('{file} is only part of a Foundry database. Give the whole world, as a folder or a zip.', {
        file: shown(files[0]!.path),
      }),
    );
  }
  // It has native code, which only this kind of world needs.
  const { ClassicLevel } = await import('classic-level');
  const folder = await mkdtemp(join(scratch, 'leveldb-'));
  await copy(files, folder);
  const database = new ClassicLevel(folder, { createIfMissing: false });
  try {
    await database.open();
    if (/dropping \d+ bytes|ignoring error/i.test(await readFile(join(folder, 'LOG'), 'utf8')))
      throw new Error('wrong checksum');
    // Keys are `!messages!ID`, and `"` is the character after `!`.
    for await (const value of database.values({ gt: `!${collection}!`, lt: `!${collection}"` })) {
      const document = parsed(value);
      yield isFields(document) ? document : undefined;
    }
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    refuseDamaged(source, new Error(message.replaceAll(folder, '')));
  } finally {
    await database.close();
    await rm(folder, { recursive: true, force: true });
  }
}
