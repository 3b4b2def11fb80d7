import { randomBytes } from 'node:crypto';
import { DateTime } from 'luxon';
import type { BackupReason } from '#api';
import { campaignRenamed } from '#campaign';
import { Archive, type Entry, EMPTY_HEAD, type Head, unseal } from '#ledger';
import { openLineFile } from '../archives/disk-files.js';

/** A campaign as one file holds it. */
export interface Copy {
  id: string;
  name: string;
  /** The hash of entry 1, which tells a campaign from a later one of the same id. */
  origin: string;
  head: Head;
}

/** `incomplete` was meant to hold every campaign and lacks some, or entries that were lost. `single` was meant to hold one. */
export type Scope = 'complete' | 'incomplete' | 'single';

/** What a backup's file name says. */
export interface BackupName {
  file: string;
  madeAt: string;
  reason: BackupReason;
  scope: Scope;
}

export interface BackupFile extends BackupName {
  bytes: number;
  /** Empty if the file is damaged. */
  copies: Copy[];
  leftOut: { id: string; head: Head }[];
}

const STAMP = "yyyy-MM-dd'T'HHmmss.SSS'Z'";
const NAME = /^mastro-(\S{22})-(session|daily|upgrade|manual)(?:-(incomplete|single))?-[0-9a-f]{4}\.jsonl$/;
const LINES_AT_ONCE = 200;

/** Names sort by time. The random part keeps two servers from choosing the same one. */
export function nameFor(madeAt: Date, reason: BackupReason, scope: Scope): BackupName {
  const stamp = DateTime.fromJSDate(madeAt, { zone: 'utc' }).toFormat(STAMP, { numberingSystem: 'latn' });
  const parts = ['mastro', stamp, reason, ...(scope === 'complete' ? [] : [scope]), randomBytes(2).toString('hex')];
  return { file: `${parts.join('-')}.jsonl`, madeAt: madeAt.toISOString(), reason, scope };
}

/** Undefined for any file that is not an automatic backup. */
export function parseName(file: string): BackupName | undefined {
  const [, stamp = '', reason, scope = 'complete'] = NAME.exec(file) ?? [];
  const madeAt = DateTime.fromFormat(stamp, STAMP, { zone: 'utc', numberingSystem: 'latn' }).toISO();
  return madeAt ? { file, madeAt, reason: reason as BackupReason, scope: scope as Scope } : undefined;
}

export function foundingOf({ hash, body }: Entry): Pick<Copy, 'name' | 'origin'> {
  return { name: (body.command.data as { name: string }).name, origin: hash };
}

/** Reads a backup through and checks every hash. It gives no copies if the contents are at fault, and throws if the disk is. */
export async function copiesIn(path: string): Promise<Copy[]> {
  const file = await openLineFile(path);
  try {
    const copies: Copy[] = [];
    for await (const archive of Archive.inBackup(file)) {
      const copy = await copyIn(archive);
      if (!copy) return [];
      copies.push(copy);
    }
    return copies;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).syscall) throw error;
    return [];
  } finally {
    await file.close();
  }
}

async function copyIn(archive: Archive): Promise<Copy | undefined> {
  let first: Entry | undefined;
  let head = EMPTY_HEAD;
  const names = new Map<number, string>();
  for await (const lines of archive.runsOf(LINES_AT_ONCE)) {
    for (const line of lines) {
      const entry = unseal('text' in line ? line.text : '', head.seq + 1);
      if (entry.prevHash !== head.hash) return undefined;
      first ??= entry;
      noteNames(names, entry);
      head = { seq: entry.seq, hash: entry.hash };
    }
  }
  const { header } = archive;
  if (!first || head.hash !== header.head.hash) return undefined;
  const { name, origin } = foundingOf(first);
  return { id: header.campaign, name: names.get(Math.max(...names.keys())) ?? name, origin, head };
}

/** Keeps `names` to the renamings that stand, by their place. */
export function noteNames(names: Map<number, string>, { seq, body }: Entry): void {
  for (const { place, events } of [{ place: seq, events: body.events }, ...(body.replaces ?? [])]) {
    const [renamed] = campaignRenamed.in(events);
    if (renamed) names.set(place, renamed.name);
    else names.delete(place);
  }
}
