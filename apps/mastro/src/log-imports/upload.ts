import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join, posix } from 'node:path';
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

function refuseForm(): never {
  malformed('body', msg('Send the log as a whole form with its files, as curl -F file=@world.zip does.'), 'bad-form');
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

/** Saves a form's files in `scratch`, under numbers: the names that came with them are never used as paths. */
export async function receiveLog(request: IncomingMessage, scratch: string): Promise<LogUpload> {
  const [{ Busboy }, { fileOnDisk, MOST_BYTES }] = await Promise.all([import('@fastify/busboy'), import('#importers')]);
  const type = request.headers['content-type'] ?? '';
  if (!/^multipart\/form-data;.*boundary=/i.test(type)) refuseForm();
  if (Number(request.headers['content-length']) > MOST_BYTES) throw tooLarge(MOST_BYTES);
  const files: LogFile[] = [];
  const [saving, stop] = [[] as Promise<void>[], new AbortController()];
  let [matches, size] = ['[]', 0];
  try {
    await new Promise<void>((resolve, reject) => {
      const form = new Busboy({
        headers: { 'content-type': type },
        preservePath: true,
        limits: { files: MOST_UPLOADED },
      });
      form.on('field', (name, value) => name === 'matches' && (matches = value));
      form.on('file', (_field, stream, name) => {
        const path = posix.normalize((name || 'upload').replaceAll('\\', '/'));
        const onDisk = join(scratch, `upload-${files.length}`);
        files.push(fileOnDisk(onDisk, path, !path.includes('/')));
        saving.push(pipeline(stream, createWriteStream(onDisk), { signal: stop.signal }).catch(reject));
      });
      form.on('filesLimit', () =>
        reject(
          new Refusal(
            'tooLarge',
            'too-large',
            msg('An upload may have at most {most, number} files. Zip them.', { most: MOST_UPLOADED }),
          ),
        ),
      );
      form.on('error', reject).on('finish', () => void Promise.all(saving).then(() => resolve()));
      if (request.destroyed) return reject(new Error('aborted'));
      request.on('error', reject).pipe(form);
      request.on('data', (chunk: Buffer) => (size += chunk.length) > MOST_BYTES && reject(tooLarge(MOST_BYTES)));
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
  return { files, called: files[0].path.split('/').find(Boolean) ?? 'upload', matches: matchesIn(matches) };
}
