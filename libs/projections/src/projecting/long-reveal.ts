// One entry can reveal years of secrets, and revising all their rows in one transaction would hold up every campaign on
// SQLite. So such an entry begins a batch, and the rows of the entries before it are revised a stretch at a time.

import type { Transition } from '#campaign';
import { type Range, revealedBy } from './entry-context.js';

const STRETCH = 1024;

export function isLongReveal(transition: Transition): boolean {
  return revealedBy(transition).reduce((length, { after, upTo }) => length + upTo - after, 0) > STRETCH;
}

/** The first of these that can share a batch. */
export function beforeNextLongReveal(transitions: Transition[]): Transition[] {
  const next = transitions.findIndex((each, index) => index > 0 && isLongReveal(each));
  return next < 0 ? transitions : transitions.slice(0, next);
}

export function* stretchesOf({ after, upTo }: Range): Generator<Range> {
  for (let from = after; from < upTo; from += STRETCH) yield { after: from, upTo: Math.min(upTo, from + STRETCH) };
}
