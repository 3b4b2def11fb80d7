import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { History } from '#campaign';
import { sourceOf } from '#ledger';
import type { Sources } from './advance.js';

/** Remakes, in the background, the snapshots that were found damaged. */
export class SnapshotMender {
  private readonly waiting = new Map<string, Set<number>>();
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

  private add(stream: string, seq: number): void {
    const known = this.waiting.get(stream);
    if (known) return void known.add(seq);
    const due = new Set([seq]);
    this.waiting.set(stream, due);
    this.working = this.working.then(() => this.mend(stream, due)).catch(this.onError);
  }

  private async mend(stream: string, due: ReadonlySet<number>): Promise<void> {
    const { shelf, store, snapshots } = this.sources;
    try {
      for (const seq of due) {
        await yieldToOthers();
        if (this.isClosed) return;
        const { state } = await History.open(shelf, sourceOf(store, stream), snapshots.of(stream), seq);
        await snapshots.save(stream, { seq, state });
      }
    } finally {
      this.waiting.delete(stream);
    }
  }
}
