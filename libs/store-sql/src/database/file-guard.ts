import { closeSync, existsSync, fstatSync, openSync, statSync } from 'node:fs';
import { StoreUnavailable } from '#ledger';

const inodeAt = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Asking Linux for a file's times makes its next write save them, which slows a commit by a quarter. */
const WAL_STAT_EVERY_MS = 100;

/** Notices when an open SQLite database is deleted, moved or replaced. SQLite would go on writing to the lost files. */
export class FileGuard {
  /** Only noted: closing a descriptor of our own on this file would release SQLite's locks. */
  private readonly inode: bigint | undefined;
  /** Kept open, because FAT gives an empty file another inode once it grows. */
  private readonly wal: number;
  private walMatchedAt = -Infinity;

  constructor(private readonly file: string) {
    this.inode = inodeAt(file);
    this.wal = openSync(`${file}-wal`, 'r');
  }

  check(): void {
    if (inodeAt(this.file) === this.inode && this.hasItsWal()) return;
    throw new StoreUnavailable(
      `The data folder was deleted, moved or replaced while in use, so nothing more can be saved to ${this.file}. ` +
        'If it was moved, move it back. Otherwise download a backup now, while this server can still read the old data, and then restart it.',
    );
  }

  close(): void {
    closeSync(this.wal);
  }

  private hasItsWal(): boolean {
    const [path, now] = [`${this.file}-wal`, performance.now()];
    if (now - this.walMatchedAt < WAL_STAT_EVERY_MS && existsSync(path)) return true;
    const matches = inodeAt(path) === fstatSync(this.wal, { bigint: true }).ino;
    this.walMatchedAt = matches ? now : -Infinity;
    return matches;
  }
}
