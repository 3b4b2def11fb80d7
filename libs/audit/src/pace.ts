import { setImmediate as nextTurn } from 'node:timers/promises';

const SLICE_MS = 1;

/** Audits take turns, so that however many run, the event loop waits for one slice. */
let lastInLine: Promise<void> = Promise.resolve();

/** Keeps long work in short slices, so that the tables that are playing do not feel it. */
export class Pace {
  private sliceEnds = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.sliceEnds;
  }

  async giveWay(): Promise<void> {
    await (lastInLine = lastInLine.then(() => nextTurn()));
    this.sliceEnds = performance.now() + SLICE_MS;
  }
}
