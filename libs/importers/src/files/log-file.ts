import { createReadStream } from 'node:fs';
import { posix } from 'node:path';
import { refuseLog } from '../faults.js';
import { msg } from '../locales/index.js';

/** A file on disk, in an upload or in a zip. */
export interface LogFile {
  /** Its name, with `/` between folders. It is only ever compared and shown, never opened. */
  path: string;
  /** Whether the user named this very file, which then has to be a log. Others in a folder or a zip may be anything. */
  isChosen: boolean;
  /** Where it is, unless it is in a zip. */
  onDisk?: string;
  read(): AsyncIterable<Buffer>;
}

/** In a folder, an upload or a zip. */
export const MOST_FILES = 100_000;
/** Of an upload, and of what is unpacked from a zip. A world's pictures are never unpacked. */
export const MOST_BYTES = 2 * 1024 ** 3;

export function fileOnDisk(onDisk: string, path: string, isChosen: boolean): LogFile {
  return { path, isChosen, onDisk, read: () => createReadStream(onDisk) };
}

export const nameOf = ({ path }: LogFile): string => posix.basename(path);
export const folderOf = ({ path }: LogFile): string => posix.dirname(path);

export function refuseTooMany(): never {
  refuseLog(
    'log-too-large',
    msg('A folder or a zip may hold at most {most, number} files. Give only the world’s data folder.', {
      most: MOST_FILES,
    }),
  );
}
