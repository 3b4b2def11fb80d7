import { Refusal, type Words } from '#ruleset';
import { MIB } from '../http/body.js';
import { msg } from '../locales/index.js';

export const MAX_PLAY_FILE = 16 * MIB;

function refuseEncoding(encoding: Words | string): never {
  throw new Refusal(
    'malformed',
    'bad-encoding',
    msg("The file's encoding is {encoding}. Save it as UTF-8, or as UTF-16 with a byte order mark.", { encoding }),
  );
}

const startsWith = (bytes: Buffer, ...marks: number[]): boolean => marks.every((mark, index) => bytes[index] === mark);

function encodingOf(bytes: Buffer): string {
  if (startsWith(bytes, 0xff, 0xfe, 0, 0) || startsWith(bytes, 0, 0, 0xfe, 0xff)) refuseEncoding('UTF-32');
  if (startsWith(bytes, 0xff, 0xfe)) return 'utf-16le';
  if (startsWith(bytes, 0xfe, 0xff)) return 'utf-16be';
  if (startsWith(bytes, 0x50, 0x4b, 3, 4))
    refuseEncoding(msg('that of a zip file or a word processor, not plain text'));
  if (bytes.subarray(0, 256).includes(0)) refuseEncoding(msg('UTF-16 or UTF-32 without a byte order mark'));
  return 'utf-8';
}

const [LF, CR] = [10, 13];

/** CRs before an LF are part of it, and any other is a line end. By hand, as millions of matches exhaust a regex. */
function withPlainEnds(text: string): string {
  if (!text.includes('\r')) return text;
  const bytes = Buffer.from(text);
  let [start, isBeforeLf] = [bytes.length, false];
  for (let at = bytes.length - 1; at >= 0; at--) {
    const byte = bytes[at]!;
    if (byte !== CR) isBeforeLf = byte === LF;
    else if (isBeforeLf) continue;
    bytes[--start] = byte === CR ? LF : byte;
  }
  return bytes.toString('utf8', start);
}

/** A play file's text, with `\n` for every kind of line end. */
export function decodePlayFile(bytes: Buffer): string {
  const encoding = encodingOf(bytes);
  try {
    return withPlainEnds(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch {
    if (encoding !== 'utf-8') refuseEncoding(msg('UTF-16 that is cut short or damaged'));
    const line = withPlainEnds(bytes.toString().split('\uFFFD')[0]!).split('\n').length;
    refuseEncoding(msg('not UTF-8 at line {line}, and probably Windows-1252 (ANSI, Latin-1)', { line }));
  }
}
