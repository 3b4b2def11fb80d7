import { closeSync, fstatSync, openSync, statSync } from 'node:fs';
import { StoreUnavailable } from '#ledger';

const inodeAt = (path: string): bigint | undefined => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;

/** Notices when an open SQLite database is deleted, moved or replaced. SQLite would go on writing to the lost files. */
export class FileGuard {
  /** Only noted: closing a descriptor of our own on this file would release SQLite's locks. */
  private readonly inode: bigint | undefined;
  /** Kept open, because FAT gives an empty file another inode once it grows. */
  private readonly wal: number;

  constructor(private readonly file: string) {
    this.inode = inodeAt(file);
    this.wal = openSync(`${file}-wal`, 'r');
  }

  check(): void {
    if (inodeAt(this.file) === this.inode && inodeAt(`${this.file}-wal`) === fstatSync(this.wal, { bigint: true }).ino)
      return;
    throw new StoreUnavailable(
      `The data folder was deleted, moved or replaced while in use, so nothing more can be saved to ${this.file}. ` +
        'If it was moved, move it back. Otherwise download a backup now, while this server can still read the old data, and then restart it.',
    );
  }

  close(): void {
    closeSync(this.wal);
  }
}
