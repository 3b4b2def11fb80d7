// One entry can reveal years of secrets, and revising all their rows in one transaction would hold up every campaign on
// SQLite. So such an entry is a batch by itself, and the rows of the entries before it are revised a stretch at a time.

import type { Transition } from '#campaign';
import { firstWithin } from '#ledger';
import { type Range, rangesRevealedBy } from './entry-context.js';

const STRETCH = 1024;

const reachOf = (transition: Transition): number =>
  rangesRevealedBy(transition).reduce((length, { after, upTo }) => length + upTo - after, 0);

export const isLongReveal = (transition: Transition): boolean => reachOf(transition) > STRETCH;

/** The first of these that can share a batch: together they reveal one stretch at most. */
export const firstBatchOf = (transitions: readonly Transition[]): Transition[] =>
  firstWithin(transitions, STRETCH, reachOf);

export function* stretchesOf({ after, upTo }: Range): Generator<Range> {
  for (let from = after; from < upTo; from += STRETCH) yield { after: from, upTo: Math.min(upTo, from + STRETCH) };
}
