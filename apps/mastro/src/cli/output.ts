import { pipeline } from 'node:stream/promises';
import type { TextChunks } from '../archives/archive-writer.js';
import { writeAtomically } from '../archives/atomic-file.js';
import { Config } from '../config.js';
import { Failure } from './errors.js';
import type { DataOptions } from './options.js';
import { ownFileAt } from './own-files.js';
import { printableJson } from './terminal.js';

const CANNOT_WRITE: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  ENOTDIR: 'its folder does not exist',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not write there',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** For a `catch` on writing a file that the user named. */
export function cannotWrite(path: string): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    throw error.syscall
      ? new Failure(`Cannot write ${path}: ${CANNOT_WRITE[error.code ?? ''] ?? error.message}.`)
      : error;
  };
}

/** To be called before the data is opened: closing any handle on a database drops SQLite's locks on it. */
export async function checkOutput(path: string, { data }: DataOptions): Promise<void> {
  const own = path !== '-' && (await ownFileAt(path, new Config(data).dataFolder));
  if (own) throw new Failure(`${path} is where Libro Mastro keeps ${own}, so nothing was written. Name another file.`);
}

async function* forTerminal(text: TextChunks): TextChunks {
  for await (const chunk of text) yield printableJson(chunk);
}

/** Writes JSON Lines to a path that `checkOutput` has passed. `-` is standard output. */
export function writeOutput(path: string, text: TextChunks): Promise<void> {
  if (path === '-') return pipeline(process.stdout.isTTY ? forTerminal(text) : text, process.stdout, { end: false });
  return writeAtomically(path, text).catch(cannotWrite(path));
}
