import { StoreUnavailable } from '#ledger';
import type { Words } from '#ruleset';

/** A failure of storage that can be told in the reader's language. */
export class WordedUnavailable extends StoreUnavailable {
  constructor(readonly words: Words) {
    super(words.en);
  }
}
