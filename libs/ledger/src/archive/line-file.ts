import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_ENTRY_BYTES } from '../stored-entry.js';
import { blobSource, type ByteSource, type Spool, spoolToBlob } from './byte-source.js';

/** Why a line has no text. */
export type LineFault = 'too-long' | 'not-utf-8';

export type LineText = { text: string } | { fault: LineFault };

/** A line that is not blank, and the bytes of the file that it spans. */
export type Line = LineText & { start: number; end: number };

const CHUNK = 2 ** 16;
const [LF, CR] = [0x0a, 0x0d];
const UTF_8 = new TextDecoder('utf-8', { fatal: true });

/** A text file of any size, read a line at a time from any offset, whatever its line ends and byte order mark. */
export class LineFile {
  private constructor(private readonly source: ByteSource) {}

  /** Lines are found by their bytes, so UTF-16, which Windows PowerShell writes, is first copied to `spool` as UTF-8. */
  static async on(source: ByteSource, spool: Spool): Promise<LineFile> {
    const encoding = getBOMEncoding(await source.read(0, 3)) ?? 'utf-8';
    if (encoding === 'utf-8') return new LineFile(source);
    return new LineFile(await spool(decoded(source, encoding)).finally(() => source.close()));
  }

  /** A file that the user chose in a browser, or a download. */
  static ofBlob(blob: Blob): Promise<LineFile> {
    return LineFile.on(blobSource(blob), spoolToBlob);
  }

  get size(): number {
    return this.source.size;
  }

  /** A line of more than `longest` bytes is never held in memory, and has the fault `too-long`. */
  async *lines(from = 0, to = this.size, longest = MAX_ENTRY_BYTES): AsyncGenerator<Line, void> {
    let start = from;
    let position = from;
    let pending: Uint8Array[] = [];
    for await (const chunk of chunksOf(this.source, from, to)) {
      let taken = 0;
      for (const at of lineEndsIn(chunk)) {
        const last = chunk.subarray(taken, at);
        const line = lineOf(pending.length > 0 ? concatBytes(...pending, last) : last, start, position + at, longest);
        if (line) yield line;
        pending = [];
        taken = at + 1;
        start = position + taken;
      }
      position += chunk.length;
      if (position - start <= longest) pending.push(chunk.subarray(taken));
    }
    const line = lineOf(concatBytes(...pending), start, position, longest);
    if (line) yield line;
  }

  close(): Promise<void> {
    return this.source.close();
  }
}

async function* chunksOf(source: ByteSource, from: number, to: number): AsyncGenerator<Uint8Array> {
  for (let position = from; position < to;) {
    const chunk = await source.read(position, Math.min(position + CHUNK, to));
    if (chunk.length === 0) return;
    position += chunk.length;
    yield chunk;
  }
}

async function* decoded(source: ByteSource, encoding: string): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of chunksOf(source, 0, source.size)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

/** JSON never holds a bare CR or LF inside a value, so either ends a line. */
function lineEndsIn(chunk: Uint8Array): number[] {
  const ends: number[] = [];
  for (const byte of [LF, CR])
    for (let at = chunk.indexOf(byte); at >= 0; at = chunk.indexOf(byte, at + 1)) ends.push(at);
  return ends.sort((a, b) => a - b);
}

function lineOf(bytes: Uint8Array, start: number, end: number, longest: number): Line | undefined {
  if (end - start > longest) return { fault: 'too-long', start, end };
  try {
    const text = UTF_8.decode(bytes).trim();
    return text ? { text, start, end } : undefined;
  } catch {
    return { fault: 'not-utf-8', start, end };
  }
}
