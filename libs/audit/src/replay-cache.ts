import type { Snapshot, SnapshotSource } from '#campaign';
import type { Entry, EntrySource } from '#ledger';
import { blankAt } from './redactions.js';

/** Entries that the audit has passed. An archive gives what `standIn` makes for a line that has no body. */
export interface PastEntries {
  read(after: number, upTo: number, standIn: (seq: number) => Entry | undefined): Promise<Entry[]>;
}

const SPACING = 64;
const KEPT_AT_EACH_SPACING = 16;

/**
 * The audit's own snapshots and list of corrections, so that it need not trust those of a store.
 * Snapshots thin out with age: a correction costs about as much as it reaches back, and memory stays logarithmic.
 */
export class ReplayCache implements SnapshotSource, EntrySource {
  /** The latest entries, while they wait to be applied. */
  readonly unapplied: Entry[] = [];
  private recent: Snapshot[] = [];
  /** Kept however old it gets, since a chain of amendments starts from the same one again and again. */
  private lastUsed?: Snapshot;
  private readonly correctionSeqs: number[] = [];

  constructor(
    private readonly source: PastEntries,
    private readonly redacted: ReadonlySet<number>,
  ) {}

  note({ seq, body }: Entry): void {
    if (body.replaces) this.correctionSeqs.push(seq);
  }

  keep({ seq, state }: Snapshot): void {
    if (seq % SPACING !== 0) return;
    const isKept = (old: number): boolean =>
      seq - old <= KEPT_AT_EACH_SPACING * (old & -old) || old === this.lastUsed?.seq;
    this.recent = [...this.recent.filter((snapshot) => isKept(snapshot.seq)), { seq, state }];
  }

  latest(atOrBefore: number): Promise<Snapshot | undefined> {
    const found = this.recent.findLast(({ seq }) => seq <= atOrBefore);
    return Promise.resolve((this.lastUsed = found));
  }

  read(after: number, upTo: number): Promise<Entry[]> {
    const before = (this.unapplied[0]?.seq ?? Infinity) - 1;
    if (after >= before) return Promise.resolve(this.unapplied.slice(after - before, upTo - before));
    return this.source.read(after, upTo, (seq) => (this.redacted.has(seq) ? blankAt(seq) : undefined));
  }

  async corrections(after: number, upTo: number): Promise<Entry[]> {
    const found: Entry[] = [];
    const later = this.correctionSeqs.slice(this.correctionSeqs.findLastIndex((seq) => seq <= after) + 1);
    for (const seq of later) if (seq <= upTo) found.push(...(await this.read(seq - 1, seq)));
    return found;
  }
}
