import type { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type Options, type ZipFile } from 'yauzl';
import { refuseDamaged, refuseLog, shown } from '../faults.js';
import { msg } from '../locales/index.js';
import { type LogFile, MOST_BYTES, MOST_FILES, refuseTooMany } from './log-file.js';

const openZip = promisify<string, Options, ZipFile>(yauzl.open);

/** Lists a zip. A file is unpacked only as it is read, and never under its own name. `close` it afterwards. */
export async function unzip({ path, onDisk }: LogFile): Promise<{ files: LogFile[]; close(): void }> {
  const zip = await openZip(onDisk!, { autoClose: false, lazyEntries: true }).catch((error) =>
    refuseDamaged(path, error),
  );
  const opened = new Set<Entry>();
  let unpacked = 0;

  async function* read(entry: Entry): AsyncGenerator<Buffer> {
    // yauzl stops a file that is larger than it says.
    if (!opened.has(entry)) unpacked += entry.uncompressedSize;
    opened.add(entry);
    if (unpacked > MOST_BYTES) {
      const most = MOST_BYTES / 1024 ** 3;
      refuseLog(
        'log-too-large',
        msg('The chat in {file} unpacks to more than {most} GiB, which is the limit.', { file: shown(path), most }),
      );
    }
    if (entry.isEncrypted())
      refuseLog('log-encrypted', msg('{file} has a password. Unpack it, and give the folder.', { file: shown(path) }));
    try {
      let sum = 0;
      for await (const chunk of await promisify<Entry, Readable>(zip.openReadStream.bind(zip))(entry)) {
        sum = crc32(chunk as Buffer, sum);
        yield chunk as Buffer;
      }
      if (sum !== entry.crc32) throw new Error(`wrong checksum of ${entry.fileName}`);
    } catch (error) {
      refuseDamaged(path, error);
    }
  }

  try {
    if (zip.entryCount > MOST_FILES) refuseTooMany();
    const files = (await entriesOf(zip))
      .filter(({ fileName }) => !/\/$|^__MACOSX\//.test(fileName))
      .map((entry) => ({ path: `${path}/${entry.fileName}`, isChosen: false, read: () => read(entry) }));
    return { files, close: () => zip.close() };
  } catch (error) {
    zip.close();
    if (error instanceof Error && /^(invalid relative|absolute) path/.test(error.message))
      refuseLog(
        'log-unsafe',
        msg('{file} names a path outside itself, which no honest zip does.', { file: shown(path) }),
      );
    refuseDamaged(path, error);
  }
}

function entriesOf(zip: ZipFile): Promise<Entry[]> {
  return new Promise((resolve, reject) => {
    const entries: Entry[] = [];
    zip.on('error', reject).on('end', () => resolve(entries));
    zip.on('entry', (entry: Entry) => {
      entries.push(entry);
      zip.readEntry();
    });
    zip.readEntry();
  });
}
