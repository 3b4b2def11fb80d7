import { Semaphore } from 'async-mutex';
import { giveWay } from '#ledger';
import { Refusal } from '#ruleset';
import { HEAP_BYTES, MOST_DRAFTED } from '#scribe';
import { serverBusy } from '../access/under-way.js';
import { MIB } from '../http/body.js';
import { msg } from '../locales/index.js';
import { MOST_SEPARATORS } from './yaml.js';

/** The program itself takes a fixed part of the heap, and its caches a share. */
const [PROGRAM_MB, CACHES] = [64, 0.15];
const ROOM_MB = Math.max(16, Math.floor((HEAP_BYTES / MIB) * (1 - CACHES)) - PROGRAM_MB);
/** What the parser keeps for each sign that begins a value, and for each byte of text. */
const [PER_SIGN, PER_BYTE] = [250, 3];
const MOST_BYTES_UNDER_WAY = 256 * MIB;

const [COMMA, BRACKET, BRACE, COLON, DASH, QUERY, SPACE] = Buffer.from(',[{:-? ');

async function bytesToRead(file: Buffer): Promise<number> {
  let [separators, others] = [0, 0];
  for (let at = 0; at < file.length; at++) {
    if ((at + 1) % MIB === 0) await giveWay();
    const byte = file[at];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) separators++;
    else if (byte === COLON || ((byte === DASH || byte === QUERY) && (file[at + 1] ?? 0) <= SPACE!)) others++;
  }
  // One with too many separators is refused, by its line, before it is parsed.
  return PER_BYTE * file.length + (separators > MOST_SEPARATORS ? 0 : PER_SIGN * (separators + others));
}

/** The part of the heap that play files share. They wait for room in turn, and one that could never fit is refused. */
export class PlayRoom {
  private readonly megabytes = new Semaphore(ROOM_MB);
  private bytesUnderWay = 0;

  async with<T>(file: Buffer, work: () => Promise<T>): Promise<T> {
    const reading = await bytesToRead(file);
    if (reading > ROOM_MB * MIB) throw tooLargeForHeap(reading);
    if (this.bytesUnderWay + file.length > MOST_BYTES_UNDER_WAY) throw serverBusy();
    // However short the file, its steps may each copy much of a large campaign's state.
    const needed = Math.ceil((reading + MOST_DRAFTED) / MIB);
    this.bytesUnderWay += file.length;
    try {
      return await this.megabytes.runExclusive(work, Math.min(ROOM_MB, needed));
    } finally {
      this.bytesUnderWay -= file.length;
    }
  }
}

function tooLargeForHeap(bytes: number): Refusal {
  const option = `--max-old-space-size=${Math.ceil((bytes / MIB + PROGRAM_MB + 1) / (1 - CACHES))}`;
  return new Refusal(
    'tooLarge',
    'too-large-for-memory',
    msg(
      'Libro Mastro has too little memory here to read this file. Split it into several files, or start Libro Mastro with NODE_OPTIONS={option}.',
      { option },
    ),
  );
}
