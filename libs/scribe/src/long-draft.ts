import type { StoredEntry } from '#ledger';
import type { Draft } from './draft.js';

/** Enters commands in `draft.page`, and yields whenever that page may be put aside. It may be run again on a newer head. */
export type LongWork = (draft: LongDraft) => AsyncIterable<void>;

/** More entries than memory should hold, drafted a page at a time. The work cannot read back beyond the latest few. */
export class LongDraft {
  constructor(public page: Draft) {}

  async *pages(work: LongWork): AsyncGenerator<readonly StoredEntry[]> {
    const turns = work(this)[Symbol.asyncIterator]();
    for (let isDone = false; !isDone;) {
      isDone = (await turns.next()).done === true;
      if (this.page.stored.length === 0) continue;
      yield this.page.stored;
      this.page = this.page.next();
    }
  }
}
