import { mkdir, readFile, rm, stat, statfs } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Mutex } from 'async-mutex';
import { writeAtomically } from '../archives/atomic-file.js';
import { type BackupFile, type BackupName, copiesIn, parseName } from './backup-file.js';
import { deletedArchives } from './deleted-archives.js';
import { filesIn, ignoreMissing } from './files-in.js';
import { expired } from './retention.js';

/** What was found in a file when it had this size and time. */
type Indexed = Pick<BackupFile, 'bytes' | 'copies' | 'leftOut'> & { modified: number };

const DRAFT = /^mastro-.*\.jsonl\.\w+\.partial$/;
/** A partial file that was modified this recently is still being written. */
const DRAFT_IN_USE_MS = 10_000;
const DRAFT_ABANDONED_MS = 3_600_000;

/**
 * The automatic backups on disk. Servers share the folder with no lock: names never collide, a file appears whole, and
 * whatever one server finds expired is expired with the other's new file too.
 */
export class BackupFolder {
  private index = new Map<string, Indexed>();
  private readonly listing = new Mutex();

  constructor(
    readonly path: string,
    private readonly dataFolder: string,
  ) {}

  /** Newest first. Only a file that is new or has changed is read through. */
  list(): Promise<BackupFile[]> {
    return this.listing.runExclusive(async () => {
      const known = new Map([...(await this.storedIndex()), ...this.index]);
      const index = new Map<string, Indexed>();
      const backups: BackupFile[] = [];
      for (const { file, path, stats } of await filesIn(this.path)) {
        const name = parseName(file);
        if (!name) continue;
        const found = known.get(file);
        const isCurrent = found?.bytes === stats.size && found.modified === stats.mtimeMs;
        const copies = isCurrent ? found.copies : await copiesIn(path).catch(ignoreMissing);
        if (!copies) continue;
        const contents = { bytes: stats.size, copies, leftOut: found?.leftOut ?? [] };
        index.set(file, { ...contents, modified: stats.mtimeMs });
        backups.unshift({ ...name, ...contents });
      }
      this.index = index;
      return backups;
    });
  }

  /** Writes a backup and reads it back. Only then are the expired ones removed. */
  async add(name: BackupName, text: AsyncIterable<string>, leftOut: BackupFile['leftOut']): Promise<BackupFile> {
    const path = join(this.path, name.file);
    await writeAtomically(path, text);
    const [copies, { size: bytes, mtimeMs: modified }] = await Promise.all([copiesIn(path), stat(path)]);
    if (copies.length === 0) {
      await rm(path);
      throw Object.assign(new Error('The backup does not read back as it was written.'), {
        code: 'EIO',
        syscall: 'read',
      });
    }
    await this.listing.runExclusive(() => this.index.set(name.file, { bytes, modified, copies, leftOut }));
    for (const { file } of expired(await this.list(), await deletedArchives(this.dataFolder)))
      if (file !== name.file) await rm(join(this.path, file), { force: true });
    await this.storeIndex();
    return { ...name, bytes, copies, leftOut };
  }

  /** Makes the folder, sweeps away the drafts of killed servers, and gives the bytes that are free. */
  async prepare(): Promise<number> {
    await mkdir(this.path, { recursive: true, mode: 0o700 });
    for (const { path, age } of await this.drafts()) if (age > DRAFT_ABANDONED_MS) await rm(path, { force: true });
    const { bavail, bsize } = await statfs(this.path);
    return bavail * bsize;
  }

  async isBeingWritten(): Promise<boolean> {
    return (await this.drafts()).some(({ age }) => Math.abs(age) < DRAFT_IN_USE_MS);
  }

  private async drafts(): Promise<{ path: string; age: number }[]> {
    const drafts = (await filesIn(this.path)).filter(({ file }) => DRAFT.test(file));
    return drafts.map(({ path, stats }) => ({ path, age: Date.now() - stats.mtimeMs }));
  }

  private get indexPath(): string {
    return join(this.dataFolder, 'backups-index.json');
  }

  /** The index only saves reading every backup again at each start, so failing to read or write it is no error. */
  private storedIndex(): Promise<Map<string, Indexed>> {
    return readFile(this.indexPath, 'utf8')
      .then((text) => new Map(JSON.parse(text) as [string, Indexed][]))
      .catch(() => new Map<string, Indexed>());
  }

  private async storeIndex(): Promise<void> {
    await writeAtomically(this.indexPath, Readable.from([JSON.stringify([...this.index])])).catch(() => undefined);
  }
}
