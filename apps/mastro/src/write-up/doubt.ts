import type { Words } from '#ruleset';

/** A line that looks like an entry, but cannot be read without a guess. It stays a note. */
export class Doubt {
  constructor(readonly words: Words) {}
}
