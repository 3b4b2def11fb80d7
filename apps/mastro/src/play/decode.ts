import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { Refusal } from '#ruleset';
import { MIB } from '../http/body.js';
import { msg } from '../locales/index.js';
import { withLfEnds } from './line-ends.js';

export const MAX_PLAY_FILE = 16 * MIB;

function refuseEncoding(): never {
  throw new Refusal(
    'malformed',
    'bad-encoding',
    msg(
      'The file is not text in an encoding that can be read. It may be Windows-1252 (ANSI, Latin-1), UTF-32, UTF-16 without a byte order mark, or a word processor’s document. Save it as plain text in UTF-8.',
    ),
  );
}

/** A play file's text, with `\n` for every kind of line end. */
export function decodePlayFile(bytes: Buffer): string {
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    refuseEncoding();
  }
  // YAML allows no NUL, and the wrong encoding is a more useful thing to say than the parser's error.
  return text.includes('\0') ? refuseEncoding() : withLfEnds(text);
}
