import { excerpt, listed } from '#ruleset';
import type { Entry } from '../entry.js';
import { DamagedEntry } from '../errors.js';
import { canonical } from '../hashing.js';
import { msg } from '../locales/index.js';
import type { EntrySource } from '../source.js';
import { MAX_ENTRY_BYTES, type StoredEntry, unseal } from '../stored-entry.js';
import {
  type ArchiveHeader,
  type BackedUpHeader,
  type BackupHeader,
  MAX_HEADER_BYTES,
  parseObject,
  readArchiveHeader,
  readBackedUpHeader,
  readBackupHeader,
  refuseFile,
} from './header.js';
import type { Line, LineFile } from './line-file.js';

type Lines = AsyncGenerator<Line, void>;

const RUN_BYTES = 64 * 1024;

const nextOf = async (lines: Lines): Promise<Line | undefined> => (await lines.next()).value ?? undefined;

/** Reads a line again if it was too long for an entry, since a header may be longer. */
async function asHeader(file: LineFile, line: Line): Promise<Line> {
  const isLong = 'fault' in line && line.fault === 'too-long' && line.end - line.start <= MAX_HEADER_BYTES;
  return (isLong && (await nextOf(file.lines(line.start, line.end, MAX_HEADER_BYTES)))) || line;
}

async function nextHeader(file: LineFile, lines: Lines): Promise<Line | undefined> {
  const line = await nextOf(lines);
  return line && asHeader(file, line);
}

/** The campaigns' headers among the lines that remain. They are found by their content, so damage between them does no harm. */
async function* headersAmong(file: LineFile, lines: Lines): AsyncGenerator<{ id: string; line: Line }> {
  for (let line = await nextHeader(file, lines); line; line = await nextHeader(file, lines)) {
    const id = 'text' in line && !line.text.startsWith('{"body":') && parseObject(line.text)?.campaign;
    if (typeof id === 'string') yield { id, line };
  }
}

/** What a backup says that it holds. Its entries are not checked. */
export async function contentsOfBackup(file: LineFile): Promise<{ header: BackupHeader; campaigns: BackedUpHeader[] }> {
  const lines = file.lines();
  const header = readBackupHeader(await nextHeader(file, lines));
  const campaigns: BackedUpHeader[] = [];
  for await (const { line } of headersAmong(file, lines)) campaigns.push(readBackedUpHeader(line));
  return { header, campaigns };
}

/** One campaign in a file. It is read through once, and can then go back to any entry: it keeps offsets, not contents. */
export class Archive<Header extends ArchiveHeader = ArchiveHeader> implements Pick<EntrySource, 'read'> {
  /** Entry `seq` lies between `ends[seq - 1]` and `ends[seq]`. */
  private readonly ends: number[];

  private constructor(
    readonly header: Header,
    private readonly file: LineFile,
    private readonly lines: Lines,
    headerEnd: number,
    private readonly mostLines: number,
  ) {
    this.ends = [headerEnd];
  }

  static async in(file: LineFile): Promise<Archive> {
    const lines = file.lines();
    const first = await nextHeader(file, lines);
    return new Archive(readArchiveHeader(first), file, lines, first!.end, Infinity);
  }

  /** The campaigns of a backup. Each must be read through before the next is asked for. */
  static async *inBackup(file: LineFile): AsyncGenerator<Archive<BackedUpHeader>> {
    const lines = file.lines();
    const { campaigns } = readBackupHeader(await nextHeader(file, lines));
    const ids = new Set<string>();
    for (let found = 0; found < campaigns; found++) {
      const first =
        (await nextHeader(file, lines)) ??
        refuseFile(
          'cut-short',
          msg('The backup is cut short: it holds {found} of its {campaigns} campaigns.', { found, campaigns }),
        );
      const header = readBackedUpHeader(first);
      if (ids.size === ids.add(header.campaign).size) {
        refuseFile(
          'damaged-header',
          msg('The backup holds the campaign {campaign} twice.', { campaign: header.campaign }),
        );
      }
      yield new Archive(header, file, lines, first.end, header.head.seq);
    }
    if (await nextOf(lines)) {
      refuseFile('past-the-head', msg('The backup goes on after its last campaign.'));
    }
  }

  /** One campaign of a backup, even if the others are damaged or cut off. */
  static async oneInBackup(file: LineFile, campaign: string): Promise<Archive<BackedUpHeader>> {
    const lines = file.lines();
    readBackupHeader(await nextHeader(file, lines));
    const others: string[] = [];
    for await (const { id, line } of headersAmong(file, lines)) {
      if (id === campaign) {
        const header = readBackedUpHeader(line);
        return new Archive(header, file, lines, line.end, header.head.seq);
      }
      others.push(excerpt(id, 64));
    }
    if (others.length === 0) refuseFile('absent-campaign', msg('The backup holds no campaign.'));
    const held = listed(others);
    refuseFile(
      'absent-campaign',
      msg('The backup has no campaign {campaign}. It holds {held}.', { campaign: excerpt(campaign, 64), held }),
    );
  }

  /** The entries' lines, `most` at a time, or fewer if they are large. */
  async *runsOf(most: number): AsyncGenerator<Line[]> {
    const run: Line[] = [];
    while (this.ends.length <= this.mostLines) {
      const line = await nextOf(this.lines);
      if (!line) break;
      this.ends.push(line.end);
      if (run.push(line) === most || line.end - run[0]!.end > RUN_BYTES) yield run.splice(0);
    }
    if (run.length > 0) yield run;
  }

  /** Where a page that starts after entry `after` ends: at `most` entries, or sooner if they are large. */
  pageEnd(after: number, most: number): number {
    const last = Math.min(after + most, this.ends.length - 1);
    let upTo = after + 1;
    while (upTo < last && this.ends[upTo + 1]! - this.ends[after]! <= MAX_ENTRY_BYTES) upTo++;
    return upTo;
  }

  /** Entries that `runsOf` has passed, in canonical form and checked against their hashes. */
  stored(after: number, upTo: number): Promise<StoredEntry[]> {
    return this.eachLine(after, upTo, storedFrom);
  }

  /** `standIn` gives the entry to take for a redacted line, which is otherwise damage. */
  async read(after: number, upTo: number, standIn?: (seq: number) => Entry | undefined): Promise<Entry[]> {
    return this.eachLine(after, upTo, (text, seq) => standIn?.(seq) ?? storedFrom(text, seq).entry);
  }

  private async eachLine<T>(after: number, upTo: number, read: (text: string, seq: number) => T): Promise<T[]> {
    const found: T[] = [];
    for await (const line of this.file.lines(this.ends[after], this.ends[upTo]))
      found.push(read('text' in line ? line.text : '', after + found.length + 1));
    if (found.length !== upTo - after) throw new DamagedEntry(after + found.length + 1);
    return found;
  }
}

/** A line that a tool has written out again in its own way holds the same entry. */
function storedFrom(line: string, seq: number): StoredEntry {
  try {
    return { entry: unseal(line, seq), text: line };
  } catch {
    const text = canonical(parseObject(line) ?? {});
    return { entry: unseal(text, seq), text };
  }
}
