import { nextTurn } from '#platform';

const SLICE_MS = 1;

/** Shared by all long work, so that however much is running, only one slice runs in each turn of the event loop. */
let queue: Promise<void> = Promise.resolve();

/** Cuts long work into short slices, so that it does not delay the commands of campaigns in play. */
export class Pace {
  private sliceEnds = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.sliceEnds;
  }

  async giveWay(): Promise<void> {
    await (queue = queue.then(() => nextTurn()));
    this.sliceEnds = performance.now() + SLICE_MS;
  }
}
