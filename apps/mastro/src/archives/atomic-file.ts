import { randomBytes } from 'node:crypto';
import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

/** Writes a file durably, and whole or not at all: what was there stays until the new one is complete. */
export async function writeAtomically(named: string, chunks: AsyncIterable<string | Uint8Array>): Promise<void> {
  const existing = await stat(named).catch(() => undefined);
  // A pipe or a device is written to, never replaced.
  if (existing && !existing.isFile()) return writeFile(named, chunks);
  const path = existing ? await realpath(named) : named;
  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  try {
    await writeFile(draft, chunks, { flag: 'wx', mode: 0o600, flush: true });
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error;
  }
  await syncFolder(dirname(path));
}

/** Flushes a folder, so that a rename survives a power cut. Skipped where unsupported, as on Windows. */
export async function syncFolder(folder: string): Promise<void> {
  const handle = await open(folder).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
}
