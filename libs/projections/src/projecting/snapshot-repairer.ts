import { History } from '#campaign';
import { giveWay, sourceOf } from '#ledger';
import type { Sources } from './runner.js';
import { gapAt, USUAL_GAP } from './snapshot-policy.js';

/** Remakes, in the background, the snapshots that are damaged or missing. */
export class SnapshotRepairer {
  private readonly waiting = new Map<string, Set<number>>();
  /** How many snapshots and entries each stream had when its gaps were last filled, to skip those that are unchanged. */
  private readonly filled = new Map<string, string>();
  private working = Promise.resolve();
  private isClosed = false;

  constructor(
    private readonly sources: Sources,
    private readonly onError: (error: unknown) => void,
  ) {
    sources.snapshots.onDamaged = (stream, seq) => this.add(stream, seq);
  }

  /** What is left is found again by the next process to need it. */
  async close(): Promise<void> {
    this.isClosed = true;
    await this.working;
  }

  /** Makes the snapshots that are missing up to an entry. */
  async fillGaps(stream: string, upTo: number): Promise<void> {
    const { games, store, snapshots } = this.sources;
    const kept = [0, ...(await snapshots.seqs(stream)).filter((seq) => seq <= upTo)];
    const outline = `${kept.length} ${upTo}`;
    if (this.filled.get(stream) === outline) return;
    for (const [index, from] of kept.entries()) {
      const until = kept[index + 1] ?? upTo + 1;
      if (until - from <= USUAL_GAP) continue;
      const history = await History.open(games, sourceOf(store, stream), snapshots.of(stream), Math.max(1, from));
      for (;;) {
        await giveWay();
        if (this.isClosed) return;
        const gap = gapAt(history.state);
        const seq = history.seq - (history.seq % gap) + gap;
        if (seq >= until) break;
        await history.skipTo(seq);
        await snapshots.save(stream, { seq, state: history.state });
      }
    }
    this.filled.set(stream, outline);
  }

  private add(stream: string, seq: number): void {
    const known = this.waiting.get(stream);
    if (known) return void known.add(seq);
    const due = new Set([seq]);
    this.waiting.set(stream, due);
    this.working = this.working.then(() => this.repair(stream, due)).catch(this.onError);
  }

  private async repair(stream: string, due: ReadonlySet<number>): Promise<void> {
    const { games, store, snapshots } = this.sources;
    try {
      for (const seq of due) {
        await giveWay();
        if (this.isClosed) return;
        const { state } = await History.open(games, sourceOf(store, stream), snapshots.of(stream), seq);
        await snapshots.save(stream, { seq, state });
      }
    } finally {
      this.waiting.delete(stream);
    }
  }
}
