import { nextTurn } from '#platform';

/** A command is read in one turn of the event loop, decided by the next, and committed and answered by the third. */
const TURNS_OF_A_COMMAND = 3;
const SLICE_MS = 8;

let queue: Promise<void> = Promise.resolve();

/**
 * For long work to await between its slices. However much of it is running, one slice runs at a time, with room for a
 * whole command after each. So a command waits for one slice at most.
 */
export function giveWay(): Promise<void> {
  return (queue = queue.then(async () => {
    for (let turn = 0; turn < TURNS_OF_A_COMMAND; turn++) await nextTurn();
  }));
}

/** Says when long work has had its slice, for steps that are too small to give way after each. */
export class Pace {
  private sliceEnds = performance.now() + SLICE_MS;

  get isDue(): boolean {
    return performance.now() >= this.sliceEnds;
  }

  async giveWay(): Promise<void> {
    await giveWay();
    this.sliceEnds = performance.now() + SLICE_MS;
  }
}

/** `map` with pauses, for thousands of small steps. */
export async function pacedMap<T, Result>(items: Iterable<T>, each: (item: T) => Result): Promise<Result[]> {
  const [results, pace] = [[] as Result[], new Pace()];
  for (const item of items) {
    results.push(each(item));
    if (pace.isDue) await pace.giveWay();
  }
  return results;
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
