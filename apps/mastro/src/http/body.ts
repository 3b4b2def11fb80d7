import type { Readable } from 'node:stream';
import { malformed, Refusal } from '#ruleset';
import { msg } from '../locales/index.js';

export const KIB = 1024;
export const MIB = 1024 * KIB;
const MAX_JSON_BYTES = 256 * KIB;
/** A client that is still sending cannot read its answer, so this much of an oversized body is read and discarded. */
const MAX_DISCARDED_BYTES = 64 * MIB;

export function tooLarge(limit: number): Refusal {
  const size = limit >= MIB ? `${limit / MIB} MiB` : `${limit / KIB} KiB`;
  return new Refusal(
    'tooLarge',
    'too-large',
    msg('That is more than {size}, the most that is taken here. Split it.', { size }),
  );
}

export function readBytes(stream: Readable, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const broke = (): void => reject(new Refusal('malformed', 'cut-short', msg('The body was cut short.')));
    if (stream.destroyed) return broke();
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else if (size > MAX_DISCARDED_BYTES) {
        stream.pause();
        reject(tooLarge(limit));
      }
    });
    stream.on('end', () =>
      size > limit ? reject(tooLarge(limit)) : resolve(chunks.length === 1 ? chunks[0]! : Buffer.concat(chunks)),
    );
    stream.on('error', broke);
  });
}

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Ignores the content type, since `curl -d` calls JSON a form. An empty body is `{}`. */
export async function readJson(stream: Readable): Promise<unknown> {
  const bytes = await readBytes(stream, MAX_JSON_BYTES);
  try {
    return bytes.length === 0 ? {} : (JSON.parse(UTF8.decode(bytes)) as unknown);
  } catch (error) {
    const why = error instanceof SyntaxError ? error.message : 'not UTF-8';
    malformed('body', msg('The body is not valid JSON: {why}.', { why }), 'bad-json');
  }
}
