import type { Database as Driver, Statement } from 'better-sqlite3';
import { LRUCache } from 'lru-cache';
import { FileGuard } from './file-guard.js';

/** About what a large command and its projection write. */
const FILLER_BYTES = 256 * 1024;

/** One connection's settings and transactions. Nothing here waits: `SqliteDatabase` decides whose turn it is. */
export class SqliteConnection {
  private readonly statements = new LRUCache<string, Statement>({ max: 500 });
  private guard?: FileGuard;
  private isDurable?: boolean;
  /** An outer transaction is open, and others are savepoints in it. Its pages stay in the cache until it commits. */
  private isBuffering = false;
  private hasSavepoint = false;

  constructor(private readonly driver: Driver) {}

  get isOpen(): boolean {
    return this.driver.open;
  }

  configure(): void {
    this.driver.pragma('journal_mode = WAL');
    this.driver.pragma(`journal_size_limit = ${64 * 2 ** 20}`);
    // An erased name or a deleted campaign must not linger in the file's free space.
    this.driver.pragma('secure_delete = ON');
    // On macOS a plain fsync leaves the data in the drive's cache, where a power cut loses it.
    this.driver.pragma('fullfsync = ON');
    this.prepareToWrite(true);
    // The first read makes the WAL file.
    this.takeReadLock();
    if (!this.driver.memory) this.guard = new FileGuard(this.driver.name);
  }

  prepared(sql: string): Statement {
    let statement = this.statements.get(sql);
    if (!statement) this.statements.set(sql, (statement = this.driver.prepare(sql)));
    return statement;
  }

  checkFiles(): void {
    this.guard?.check();
  }

  beginReading(): void {
    if (this.isBuffering) return this.beginSavepoint();
    this.prepared('BEGIN').run();
    // Now, so that only the beginning can find the file busy.
    this.takeReadLock();
  }

  beginWriting(isDurable: boolean): void {
    if (this.isBuffering && !isDurable) return this.beginSavepoint();
    this.prepareToWrite(isDurable);
    this.prepared('BEGIN IMMEDIATE').run();
  }

  /** Writes that can be redone are allowed even in files that are lost, so that the data can still be read and saved. */
  prepareToWrite(isDurable: boolean): void {
    if (isDurable) this.checkFiles();
    this.flushBuffer();
    if (isDurable !== this.isDurable) this.driver.exec(`PRAGMA synchronous = ${isDurable ? 'FULL' : 'NORMAL'}`);
    this.isDurable = isDurable;
  }

  commit(): void {
    this.prepared(this.hasSavepoint ? 'RELEASE work' : 'COMMIT').run();
    this.hasSavepoint = false;
  }

  /** Does nothing after a commit. */
  rollBack(): void {
    // Some errors make SQLite roll everything back by itself.
    if (!this.driver.inTransaction) this.isBuffering = false;
    else if (this.hasSavepoint) this.driver.exec('ROLLBACK TO work; RELEASE work');
    else if (!this.isBuffering) this.driver.exec('ROLLBACK');
    this.hasSavepoint = false;
  }

  startBuffer(): void {
    if (this.isBuffering) return;
    // Savepoints would otherwise spill into a temporary file, on what may be the same disk.
    this.driver.pragma('temp_store = MEMORY');
    this.beginWriting(false);
    this.isBuffering = true;
  }

  /** Saves the buffered writes if there is room by now, and drops them if not. */
  flushBuffer(): void {
    if (!this.isBuffering) return;
    this.isBuffering = false;
    try {
      this.commit();
    } catch {
      this.rollBack();
    }
    this.driver.pragma('temp_store = DEFAULT');
  }

  /** Takes room on the disk and leaves no data, to learn whether there is room. */
  writeFiller(): void {
    this.driver.exec(`CREATE TABLE filler AS SELECT zeroblob(${FILLER_BYTES}) AS bytes; DROP TABLE filler`);
  }

  checkpoint(): void {
    if (!this.isBuffering) this.driver.pragma('wal_checkpoint(PASSIVE)');
  }

  /** Before the driver closes. */
  release(): void {
    this.flushBuffer();
    this.guard?.close();
  }

  private beginSavepoint(): void {
    this.prepared('SAVEPOINT work').run();
    this.hasSavepoint = true;
  }

  private takeReadLock(): void {
    this.prepared('SELECT 1 FROM sqlite_schema LIMIT 1').get();
  }
}
