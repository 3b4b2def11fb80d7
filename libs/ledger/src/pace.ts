import { nextTurn } from '#platform';

/** Shared by all long work, so that however much is running, only one slice runs in each turn of the event loop. */
let queue: Promise<void> = Promise.resolve();

/** Cuts long work into short slices, so that it does not delay the commands of campaigns in play. */
export class Pace {
  private sliceEnds: number;

  /** A command takes three turns, so it waits for three slices. On a busy server, shorter ones make the work itself slow. */
  constructor(private readonly sliceMs = 8) {
    this.sliceEnds = performance.now() + sliceMs;
  }

  get isDue(): boolean {
    return performance.now() >= this.sliceEnds;
  }

  async giveWay(): Promise<void> {
    await (queue = queue.then(() => nextTurn()));
    this.sliceEnds = performance.now() + this.sliceMs;
  }
}

const QUICK_MS = 10;

/** How many rows to take at once, when they may be of any size: more after a quick step, and fewer after a slow one. */
export class Stride {
  rows = 8;

  constructor(private readonly most: number) {}

  async timed<T>(step: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const result = await step();
    const isQuick = performance.now() - began < QUICK_MS;
    this.rows = isQuick ? Math.min(this.most, 2 * this.rows) : Math.ceil(this.rows / 2);
    return result;
  }
}
