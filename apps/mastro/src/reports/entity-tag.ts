import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { FastifyReply } from 'fastify';

/** A file up to this size is tagged by its bytes, so an entry that does not change it does not change its tag. */
const SMALL_FILE = 1024 * 1024;

export const tagOf = (content: string | Buffer): string =>
  `"${createHash('sha256').update(content).digest('base64url').slice(0, 27)}"`;

function isHeld({ request }: FastifyReply, tag: string): boolean {
  // A proxy that compresses marks the tag as weak.
  const held = request.headers['if-none-match']?.split(',').map((each) => each.trim().replace(/^W\//, '')) ?? [];
  return held.includes(tag) || held.includes('*');
}

/** Gives the answer its tag. If the caller has that one already, it makes the answer a 304, whose body is not sent. */
export function isUnchanged(reply: FastifyReply, tag: string): boolean {
  void reply.header('etag', tag);
  if (isHeld(reply, tag)) void reply.status(304);
  return isHeld(reply, tag);
}

/** A file's bytes, or none for a 304. A large file cannot be read before it is sent, so it is tagged by its `revision`. */
export async function taggedFile(
  reply: FastifyReply,
  revision: string,
  chunks: AsyncGenerator<string | Buffer>,
): Promise<Readable> {
  const start: Buffer[] = [];
  let [size, isWhole] = [0, false];
  while (!isWhole && size <= SMALL_FILE && !isHeld(reply, tagOf(revision))) {
    const next = await chunks.next();
    const bytes = Buffer.from(next.done ? '' : next.value);
    start.push(bytes);
    [size, isWhole] = [size + bytes.length, next.done === true];
  }
  if (isUnchanged(reply, tagOf(isWhole ? Buffer.concat(start) : revision))) {
    await chunks.return(undefined);
    return Readable.from([], { objectMode: false });
  }
  const file = Readable.from(chunks, { objectMode: false });
  file.unshift(Buffer.concat(start));
  return file;
}
