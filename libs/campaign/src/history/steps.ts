import type { History, Step } from './history.js';

/** Reading the entries between two of a page costs less than folding twice. */
const NEAR = 4;

/** The steps of some entries, in ascending order, from a history that stands before the first. */
export async function stepsAt(history: History, seqs: readonly number[]): Promise<Step[]> {
  const wanted = new Set(seqs);
  const sorted = [...wanted].sort((a, b) => a - b);
  const steps: Step[] = [];
  for (let index = 0; index < sorted.length; index++) {
    const first = sorted[index]!;
    while (index + 1 < sorted.length && sorted[index + 1]! - sorted[index]! <= NEAR) index++;
    await history.skipTo(first - 1);
    for (const entry of await history.read(first - 1, sorted[index]!)) {
      const step = await history.advance(entry);
      if (wanted.has(entry.seq)) steps.push(step);
    }
  }
  return steps;
}
