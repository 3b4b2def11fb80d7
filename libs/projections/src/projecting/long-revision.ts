// One entry can reveal years of secrets or void entries all over them, and revising all their rows in one transaction
// would hold up every campaign on SQLite. So such an entry is a batch by itself, and the rows of the entries before it
// are revised a few at a time.

import type { Transition } from '#campaign';
import { firstWithin } from '#ledger';
import { type Range, rangesRevealedBy } from './entry-context.js';

/** A transaction reveals this many consecutive entries, or takes about as long to revise the scattered ones. */
const STRETCH = 1024;
const SCATTERED = 16;

function reachOf(transition: Transition): number {
  const revealed = rangesRevealedBy(transition).reduce((length, { after, upTo }) => length + upTo - after, 0);
  return revealed + (transition.entry.body.replaces?.length ?? 0) * (STRETCH / SCATTERED);
}

export const isLongRevision = (transition: Transition): boolean => reachOf(transition) > STRETCH;

/** The first of these that can share a batch: together they revise no more than one transaction should. */
export const firstBatchOf = (transitions: readonly Transition[]): Transition[] =>
  firstWithin(transitions, STRETCH, reachOf);

export function* stretchesOf({ after, upTo }: Range): Generator<Range> {
  for (let from = after; from < upTo; from += STRETCH) yield { after: from, upTo: Math.min(upTo, from + STRETCH) };
}

export function* handfulsOf(scattered: readonly number[]): Generator<number[]> {
  for (let from = 0; from < scattered.length; from += SCATTERED) yield scattered.slice(from, from + SCATTERED);
}
