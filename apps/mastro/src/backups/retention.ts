import { DateTime } from 'luxon';
import type { BackupFile, Copy } from './backup-file.js';

export const KEPT = { latest: 5, days: 7, weeks: 4, months: 6, upgrades: 3, lastCopies: 10 };

/** Periods that have no backup do not count, so neither a long pause nor a wrong clock empties the folder. */
function newestOfEach(period: 'day' | 'week' | 'month', count: number, newestFirst: BackupFile[]): BackupFile[] {
  const newest = new Map<number, BackupFile>();
  for (const backup of newestFirst) {
    const start = DateTime.fromISO(backup.madeAt, { zone: 'utc' }).startOf(period).toMillis();
    if (!newest.has(start)) newest.set(start, backup);
  }
  return [...newest.values()].slice(0, count);
}

interface Held {
  backup: BackupFile;
  copy: Copy;
}

/** For each campaign, the first of `backups` that holds as many of its entries as any does. */
function longestCopies(backups: BackupFile[]): Held[] {
  const longest = new Map<string, Held>();
  for (const backup of backups) {
    for (const copy of backup.copies) {
      if (copy.head.seq > (longest.get(copy.origin)?.copy.head.seq ?? 0)) longest.set(copy.origin, { backup, copy });
    }
  }
  return [...longest.values()];
}

/** A backup of one campaign is needed until a later one holds that campaign. */
function latestSingles(newestFirst: BackupFile[]): BackupFile[] {
  const seen = new Set<string>();
  return newestFirst.filter(({ scope, copies }) => {
    const isLatest = copies.some(({ origin }) => !seen.has(origin));
    for (const { origin } of copies) seen.add(origin);
    return scope === 'single' && isLatest;
  });
}

/**
 * The backups that can be thrown away. `archived` are the copies that deletions saved: a campaign that was deleted on
 * purpose holds no backup back, while one that was damaged, lost or set back keeps the file with its longest copy.
 */
export function expired(backups: readonly BackupFile[], archived: readonly Copy[]): BackupFile[] {
  const sound = backups.filter(({ copies }) => copies.length > 0).sort((a, b) => b.madeAt.localeCompare(a.madeAt));
  const full = sound.filter(({ scope }) => scope !== 'single');
  const leftOut = new Set(full.flatMap((backup) => backup.leftOut.map(({ id }) => id)));
  // The archive of a damaged campaign is damaged too, and is no substitute for a backup.
  const isArchived = ({ id, origin, head }: Copy): boolean =>
    !leftOut.has(id) && archived.some((each) => each.origin === origin && each.head.seq >= head.seq);

  const kept = new Set([
    ...full.slice(0, KEPT.latest),
    ...newestOfEach('day', KEPT.days, full),
    ...newestOfEach('week', KEPT.weeks, full),
    ...newestOfEach('month', KEPT.months, full),
    ...full.filter(({ reason }) => reason === 'upgrade').slice(0, KEPT.upgrades),
    ...full.filter(({ scope }) => scope === 'complete').slice(0, 1),
    ...latestSingles(sound).filter(({ copies }) => !copies.every(isArchived)),
  ]);
  const lastCopies = longestCopies([...kept, ...sound])
    .filter(({ backup, copy }) => !kept.has(backup) && !isArchived(copy))
    .sort((a, b) => b.copy.head.seq - a.copy.head.seq);
  for (const backup of [...new Set(lastCopies.map((held) => held.backup))].slice(0, KEPT.lastCopies)) kept.add(backup);
  return sound.filter((backup) => !kept.has(backup));
}
