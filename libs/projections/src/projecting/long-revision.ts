// One entry can reveal years of secrets or void entries all over them, and revising all their rows in one transaction
// would hold up every campaign on SQLite. So such an entry is a batch by itself, and the rows of the entries before it
// are revised a few at a time.

import type { Transition } from '#campaign';
import { type Entry, firstWithin } from '#ledger';
import { type Range, rangesRevealedBy } from './entry-context.js';

/** One transaction reveals `STRETCH` consecutive entries, or revises `SCATTERED` separate ones in about the same time. */
const STRETCH = 1024;
const SCATTERED = 16;

const replacedReach = ({ body }: Entry): number => (body.replaces?.length ?? 0) * (STRETCH / SCATTERED);

function reachOf(transition: Transition): number {
  const revealed = rangesRevealedBy(transition).reduce((length, { after, upTo }) => length + upTo - after, 0);
  return revealed + replacedReach(transition.entry);
}

export const isLongRevision = (transition: Transition): boolean => reachOf(transition) > STRETCH;

/** The first of these that can share a batch: together they revise no more than one transaction should. */
export const firstBatchOf = (transitions: readonly Transition[]): Transition[] =>
  firstWithin(transitions, STRETCH, reachOf);

/** As much of that cut as the entries alone tell, so that a run of corrections is not folded only to be dropped. */
export const mayShareBatch = (entries: readonly Entry[]): Entry[] => firstWithin(entries, STRETCH, replacedReach);

export function* stretchesOf({ after, upTo }: Range): Generator<Range> {
  for (let from = after; from < upTo; from += STRETCH) yield { after: from, upTo: Math.min(upTo, from + STRETCH) };
}

export function* handfulsOf(scattered: readonly number[]): Generator<number[]> {
  for (let from = 0; from < scattered.length; from += SCATTERED) yield scattered.slice(from, from + SCATTERED);
}
