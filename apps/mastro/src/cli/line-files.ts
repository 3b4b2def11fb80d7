import { LineFile } from '#ledger';
import { cannotRead } from './files.js';

/** Opens an archive or a backup for `work`. `-` is standard input. */
export async function withLineFile<T>(path: string, work: (file: LineFile) => Promise<T>): Promise<T> {
  const file = await (path === '-' ? LineFile.of(process.stdin) : LineFile.open(path)).catch(cannotRead(path));
  return work(file).finally(() => file.close());
}
