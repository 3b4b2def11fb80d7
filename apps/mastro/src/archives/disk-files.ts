import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type ByteSource, LineFile } from '#ledger';

type Chunks = AsyncIterable<Uint8Array | string>;

function fileSource(handle: FileHandle, size: number): ByteSource {
  return {
    size,
    async read(from, to) {
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(to - from), 0, to - from, from);
      return buffer.subarray(0, bytesRead);
    },
    close: () => handle.close(),
  };
}

/** The temporary file is unlinked as soon as it is open, so not even a crash leaves it behind. */
async function spoolIn(folder: string, chunks: Chunks): Promise<ByteSource> {
  const path = join(folder, `mastro-${randomUUID()}.tmp`);
  const handle = await open(path, 'wx+', 0o600);
  try {
    await unlink(path);
    for await (const chunk of chunks) await handle.writeFile(chunk);
    return fileSource(handle, (await handle.stat()).size);
  } catch (error) {
    await handle.close();
    throw error;
  }
}

/** For what can be read only once, such as an upload or a pipe. It is kept in `folder` until it is closed. */
export async function spoolLineFile(chunks: Chunks, folder = tmpdir()): Promise<LineFile> {
  return LineFile.on(await spoolIn(folder, chunks), (text) => spoolIn(folder, text));
}

export async function openLineFile(path: string): Promise<LineFile> {
  const handle = await open(path);
  const stats = await handle.stat();
  if (!stats.isFile()) return spoolLineFile(handle.createReadStream());
  return LineFile.on(fileSource(handle, stats.size), (text) => spoolIn(tmpdir(), text));
}
