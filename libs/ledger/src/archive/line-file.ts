import { isUtf8 } from 'node:buffer';
import { randomUUID } from 'node:crypto';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_ENTRY_BYTES } from '../stored-entry.js';

/** Why a line has no text. */
export type LineFault = 'too-long' | 'not-utf-8';

export type LineText = { text: string } | { fault: LineFault };

/** A line that is not blank, and the bytes of the file that it spans. */
export type Line = LineText & { start: number; end: number };

const CHUNK = 2 ** 16;
const [LF, CR] = [0x0a, 0x0d];
const UTF_16: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };

/** A text file of any size, read a line at a time from any offset, whatever its line ends and byte order mark. */
export class LineFile {
  private constructor(
    private readonly handle: FileHandle,
    readonly size: number,
  ) {}

  static async open(path: string): Promise<LineFile> {
    const handle = await open(path);
    const stats = await handle.stat();
    if (stats.isFile()) return new LineFile(handle, stats.size).inUtf8(tmpdir());
    return LineFile.of(handle.createReadStream());
  }

  /** What can be read only once, an upload or a pipe, goes into a file without a name: not even a crash leaves it behind. */
  static async of(chunks: AsyncIterable<Uint8Array | string>, folder = tmpdir()): Promise<LineFile> {
    const path = join(folder, `mastro-${randomUUID()}.tmp`);
    const handle = await open(path, 'wx+', 0o600);
    try {
      await unlink(path);
      for await (const chunk of chunks) await handle.writeFile(chunk);
      return await new LineFile(handle, (await handle.stat()).size).inUtf8(folder);
    } catch (error) {
      await handle.close();
      throw error;
    }
  }

  /** A line of more than `longest` bytes is never held in memory, and has the fault `too-long`. */
  async *lines(from = 0, to = this.size, longest = MAX_ENTRY_BYTES): AsyncGenerator<Line, void> {
    let start = from;
    let position = from;
    let pending: Buffer[] = [];
    for await (const chunk of this.chunks(from, to)) {
      let taken = 0;
      for (const at of lineEndsIn(chunk)) {
        const last = chunk.subarray(taken, at);
        const line = lineOf(
          pending.length > 0 ? Buffer.concat([...pending, last]) : last,
          start,
          position + at,
          longest,
        );
        if (line) yield line;
        pending = [];
        taken = at + 1;
        start = position + taken;
      }
      position += chunk.length;
      if (position - start <= longest) pending.push(chunk.subarray(taken));
    }
    const line = lineOf(Buffer.concat(pending), start, position, longest);
    if (line) yield line;
  }

  close(): Promise<void> {
    return this.handle.close();
  }

  private async *chunks(from: number, to: number): AsyncGenerator<Buffer> {
    for (let position = from; position < to;) {
      const length = Math.min(CHUNK, to - position);
      const { buffer, bytesRead } = await this.handle.read(Buffer.allocUnsafe(length), 0, length, position);
      if (bytesRead === 0) return;
      position += bytesRead;
      yield buffer.subarray(0, bytesRead);
    }
  }

  /** Windows PowerShell writes UTF-16 when output is sent to a file. */
  private async inUtf8(folder: string): Promise<LineFile> {
    const { buffer: mark } = await this.handle.read(Buffer.alloc(2), 0, 2, 0);
    const encoding = UTF_16[mark.toString('hex')];
    if (!encoding) return this;
    return LineFile.of(decoded(this.chunks(0, this.size), encoding), folder).finally(() => this.close());
  }
}

async function* decoded(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunks) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** JSON never holds a bare CR or LF inside a value, so either ends a line. */
function lineEndsIn(chunk: Buffer): number[] {
  const ends: number[] = [];
  for (const byte of [LF, CR])
    for (let at = chunk.indexOf(byte); at >= 0; at = chunk.indexOf(byte, at + 1)) ends.push(at);
  return ends.sort((a, b) => a - b);
}

function lineOf(bytes: Buffer, start: number, end: number, longest: number): Line | undefined {
  if (end - start > longest) return { fault: 'too-long', start, end };
  if (!isUtf8(bytes)) return { fault: 'not-utf-8', start, end };
  // Trimming takes a byte order mark too.
  const text = bytes.toString().trim();
  return text ? { text, start, end } : undefined;
}
