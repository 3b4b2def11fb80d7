import { type LineFile } from '#ledger';
import { openLineFile, spoolLineFile } from '../archives/disk-files.js';
import { cannotRead } from './files.js';

/** Opens an archive or a backup for `work`. `-` is standard input. */
export async function withLineFile<T>(path: string, work: (file: LineFile) => Promise<T>): Promise<T> {
  const file = await (path === '-' ? spoolLineFile(process.stdin) : openLineFile(path)).catch(cannotRead(path));
  return work(file).finally(() => file.close());
}
