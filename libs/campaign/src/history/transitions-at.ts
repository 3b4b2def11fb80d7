import { Pace } from '#ledger';
import type { History } from './history.js';
import type { Transition } from './transition.js';

/** Reading the entries between two of a page costs less than folding twice. */
const NEAR = 4;

/** The transitions of some entries, in ascending order, from a history that stands before the first. */
export async function* eachTransitionAt(history: History, seqs: readonly number[]): AsyncGenerator<Transition> {
  const wanted = new Set(seqs);
  const sorted = [...wanted].sort((a, b) => a - b);
  const pace = new Pace();
  for (let index = 0; index < sorted.length; index++) {
    const first = sorted[index]!;
    while (index + 1 < sorted.length && sorted[index + 1]! - sorted[index]! <= NEAR) index++;
    await history.skipTo(first - 1);
    for (const entry of await history.read(first - 1, sorted[index]!)) {
      if (pace.isDue) await pace.giveWay();
      const transition = await history.advance(entry);
      if (wanted.has(entry.seq)) yield transition;
    }
  }
}

/** `eachTransitionAt` as a list, for entries so few that their states can all be kept. */
export async function transitionsAt(history: History, seqs: readonly number[]): Promise<Transition[]> {
  const transitions: Transition[] = [];
  for await (const transition of eachTransitionAt(history, seqs)) transitions.push(transition);
  return transitions;
}
