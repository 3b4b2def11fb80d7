import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Entry, EntrySource, StoredEntry } from '#ledger';

interface Bundle {
  after: number;
  upTo: number;
  hasCorrections: boolean;
  packed: Buffer;
}

/** Drafted entries that follow the saved ones, compressed and outside the heap. They can still be read. */
export class Spill implements EntrySource {
  private bundles: Bundle[] = [];
  private opened?: { bundle: Bundle; entries: StoredEntry[] };

  constructor(
    private readonly saved: EntrySource,
    private readonly savedSeq: number,
  ) {}

  /** The last entry that it can give. */
  get seq(): number {
    return this.bundles.at(-1)?.upTo ?? this.savedSeq;
  }

  get isEmpty(): boolean {
    return this.bundles.length === 0;
  }

  add(entries: readonly StoredEntry[]): void {
    const packed = deflateRawSync(entries.map(({ text }) => text).join('\n'), { level: constants.Z_BEST_SPEED });
    const hasCorrections = entries.some(({ entry }) => entry.body.replaces);
    this.bundles.push({ after: this.seq, upTo: this.seq + entries.length, hasCorrections, packed });
  }

  clear(): void {
    this.bundles = [];
  }

  *pages(): Generator<readonly StoredEntry[]> {
    for (const bundle of this.bundles) yield this.open(bundle);
  }

  async read(after: number, upTo: number): Promise<Entry[]> {
    const saved = after < this.savedSeq ? await this.saved.read(after, Math.min(upTo, this.savedSeq)) : [];
    return saved.concat(this.bundles.flatMap((bundle) => this.entriesIn(bundle, after, upTo)));
  }

  async corrections(after: number, upTo: number): Promise<Entry[]> {
    const saved = after < this.savedSeq ? await this.saved.corrections(after, Math.min(upTo, this.savedSeq)) : [];
    return saved.concat(
      this.bundles.flatMap((bundle) =>
        bundle.hasCorrections ? this.entriesIn(bundle, after, upTo).filter(({ body }) => body.replaces) : [],
      ),
    );
  }

  private entriesIn(bundle: Bundle, after: number, upTo: number): Entry[] {
    if (bundle.upTo <= after || bundle.after >= upTo) return [];
    return this.open(bundle)
      .slice(Math.max(0, after - bundle.after), upTo - bundle.after)
      .map(({ entry }) => entry);
  }

  private open(bundle: Bundle): StoredEntry[] {
    if (this.opened?.bundle !== bundle) {
      const texts = inflateRawSync(bundle.packed).toString().split('\n');
      this.opened = { bundle, entries: texts.map((text) => ({ text, entry: JSON.parse(text) as Entry })) };
    }
    return this.opened.entries;
  }
}
