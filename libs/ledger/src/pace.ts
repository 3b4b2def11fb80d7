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

const QUICK_MS = 12;

/** How many rows to take at once, when they may be of any size: more after a quick step, and fewer after a slow one. */
export class Stride {
  rows = 2;
  /** What a step costs however few its rows, as on a distant database. Taking fewer would only multiply that. */
  private overhead = Infinity;

  constructor(private readonly most: number) {}

  async timed<T>(step: () => Promise<T>): Promise<T> {
    const began = performance.now();
    const result = await step();
    const took = performance.now() - began;
    this.overhead = Math.min(this.overhead, took);
    // How many times over the rows would have fitted.
    const room = Math.max(QUICK_MS, this.overhead) / (took - this.overhead);
    this.rows = Math.ceil(Math.min(this.most, this.rows * Math.min(4, Math.max(0.5, room))));
    return result;
  }
}
