import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, posix } from 'node:path';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { type SpeakerMatch, SpeakerMatches } from '#api';
import { checkNesting } from '#campaign';
import type { LogFile } from '#importers';
import { StoreUnavailable } from '#ledger';
import { check, malformed, Refusal } from '#ruleset';
import { tooLarge } from '../http/body.js';
import { msg } from '../locales/index.js';

export interface LogUpload {
  files: LogFile[];
  called: string;
  matches: SpeakerMatch[];
}

/** Fewer than a folder on disk may have: the page sends only a world's databases. */
const MOST_UPLOADED = 2000;

const UNNAMED = 'upload';

function tooManyFiles(): Refusal {
  const words = msg('An upload may have at most {most, number} files. Zip them.', { most: MOST_UPLOADED });
  return new Refusal('tooLarge', 'too-large', words);
}

function refuseForm(): never {
  malformed('body', msg('The upload was cut short, or holds no file.'), 'bad-form');
}

function matchesIn(json: string): SpeakerMatch[] {
  let matches: unknown;
  try {
    matches = JSON.parse(json);
  } catch {
    malformed('matches', msg('The field matches is not valid JSON.'), 'bad-json');
  }
  checkNesting(matches);
  return check(SpeakerMatches, { matches }).matches;
}

/**
 * Saves the body in `scratch`: a form's files, or else the whole of it as one file. They are saved under numbers, and the
 * names that came with them are never used as paths.
 */
export async function receiveLog(request: IncomingMessage, scratch: string): Promise<LogUpload> {
  const [{ Busboy }, { fileOnDisk, MOST_BYTES }] = await Promise.all([import('@fastify/busboy'), import('#importers')]);
  if (Number(request.headers['content-length']) > MOST_BYTES) throw tooLarge(MOST_BYTES);
  const files: LogFile[] = [];
  const [saving, stop] = [[] as Promise<void>[], new AbortController()];
  let [matches, size] = ['[]', 0];
  try {
    await new Promise<void>((resolve, reject) => {
      const save = (stream: Readable, name: string): void => {
        const path = posix.normalize((name || UNNAMED).replaceAll('\\', '/'));
        const onDisk = join(scratch, `upload-${files.length}`);
        files.push(fileOnDisk(onDisk, path, !path.includes('/')));
        saving.push(pipeline(stream, createWriteStream(onDisk), { signal: stop.signal }).catch(reject));
      };
      const type = request.headers['content-type'] ?? '';
      const body = /^multipart\/form-data/i.test(type)
        ? new Busboy({ headers: { 'content-type': type }, preservePath: true, limits: { files: MOST_UPLOADED } })
        : new PassThrough();
      if (body instanceof PassThrough) save(body, UNNAMED);
      else {
        body.on('field', (name, value) => name === 'matches' && (matches = value));
        body.on('file', (_field, stream, name) => save(stream, name));
        body.on('filesLimit', () => reject(tooManyFiles()));
      }
      if (request.destroyed) return reject(new Error('aborted'));
      request
        .on('error', reject)
        .on('data', (chunk: Buffer) => (size += chunk.length) > MOST_BYTES && reject(tooLarge(MOST_BYTES)));
      request
        .pipe<Writable>(body)
        .on('error', reject)
        .on('finish', () => void Promise.all(saving).then(() => resolve()));
    });
  } catch (error) {
    request.unpipe();
    stop.abort();
    await Promise.all(saving);
    if (error instanceof Refusal) throw error;
    const { syscall, code } = error as NodeJS.ErrnoException;
    if (syscall) throw new StoreUnavailable(`The upload cannot be kept in the data folder (${code}).`);
    refuseForm();
  }
  if (!files[0]) refuseForm();
  return { files, called: files[0].path.split('/').find(Boolean) ?? UNNAMED, matches: matchesIn(matches) };
}
