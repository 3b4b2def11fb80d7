import { randomBytes, randomUUID, timingSafeEqual } from 'node:crypto';
import { link, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256, StoreUnavailable } from '#ledger';
import { UsageError } from '../cli/errors.js';
import { makeDataFolder } from '../storage/data-folder.js';

/** 192 random bits, so it is safe to store as a fast, unsalted hash. */
export function newToken(): string {
  return randomBytes(24).toString('base64url');
}

export function hashOfToken(token: string): string {
  return sha256(token);
}

export function isSameHash(a: string, b: string): boolean {
  return a.length === b.length && timingSafeEqual(Buffer.from(a), Buffer.from(b));
}

export interface OwnerToken {
  token: string;
  /** One that was given in the environment is not printed, as a server's output often ends in a log. */
  isGiven: boolean;
}

export async function ownerTokenOf(
  dataFolder: string,
  given = process.env.MASTRO_OWNER_TOKEN?.trim(),
): Promise<OwnerToken> {
  if (given) {
    if (!/^[\x21-\x7e]+$/.test(given))
      throw new UsageError('MASTRO_OWNER_TOKEN may hold only letters, digits and punctuation, with no spaces.');
    return { token: given, isGiven: true };
  }
  const file = join(dataFolder, 'owner-token');
  const token = (await readFile(file, 'utf8').catch(() => makeTokenFile(dataFolder, file))).trim();
  if (!token) throw new UsageError(`${file} is empty. Delete it, and a new token is made.`);
  return { token, isGiven: false };
}

/** Written aside and then hard-linked, so that two servers that start together read the same, complete token. */
async function makeTokenFile(dataFolder: string, file: string): Promise<string> {
  await makeDataFolder(dataFolder);
  const [draft, text] = [`${file}.${randomUUID()}`, `${newToken()}\n`];
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    // FAT and exFAT, as on a memory stick, have no hard links.
    await link(draft, file).catch(() => writeFile(file, text, { mode: 0o600, flag: 'wx' }));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const why = code === 'ENOSPC' ? 'the disk is full' : 'the folder is read-only, or another user’s';
    if (code !== 'EEXIST')
      throw new StoreUnavailable(
        `The owner’s token cannot be kept in ${dataFolder}: ${why}. Choose another with --data.`,
      );
  } finally {
    await rm(draft, { force: true });
  }
  return readFile(file, 'utf8');
}
