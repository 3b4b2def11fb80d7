import { nextTurn } from '#platform';
import type { Entry } from './entry.js';
import { DamagedEntry, MissingEntry } from './errors.js';
import type { LedgerStore } from './store.js';
import { unseal, unsealRow } from './stored-entry.js';

/** One campaign's entries, from a store or an archive. Ranges are `after < seq <= upTo`, and must exist. */
export interface EntrySource {
  read(after: number, upTo: number): Promise<Entry[]>;
  /** Those that replace earlier entries. */
  corrections(after: number, upTo: number): Promise<Entry[]>;
}

const PAGE = 250;

/** A range of any length, a page at a time. It yields to the event loop between pages. */
export async function* pagesOf(
  source: Pick<EntrySource, 'read'>,
  after: number,
  upTo: number,
): AsyncGenerator<Entry[]> {
  for (let from = after; from < upTo; from += PAGE) {
    if (from > after) await nextTurn();
    yield await source.read(from, Math.min(from + PAGE, upTo));
  }
}

const FOR_PLAY = { mayBeCached: true };

/** A stream's entries, each checked against its hashes and the one before it as it is read. */
export function sourceOf(store: LedgerStore, stream: string): EntrySource {
  return {
    async read(after, upTo) {
      const rows = await store.read(stream, after, upTo, FOR_PLAY);
      const entries = rows.map((row, index) => unsealRow(row, after + index + 1));
      if (entries.length < upTo - after) throw new MissingEntry(after + entries.length + 1);
      const unchained = entries.find(({ prevHash }, index) => index > 0 && prevHash !== entries[index - 1]!.hash);
      if (unchained) throw new DamagedEntry(unchained.seq);
      return entries;
    },
    async corrections(after, upTo) {
      if (after >= upTo) return [];
      return (await store.corrections(stream, after, upTo, FOR_PLAY)).map(({ text, seq }) => unseal(text, seq));
    },
  };
}

/** `saved` up to `savedSeq`, followed by entries that are only in memory. The list may grow. */
export function followedBy(saved: EntrySource, savedSeq: number, unsaved: readonly Entry[]): EntrySource {
  const tail = (after: number, upTo: number): Entry[] =>
    unsaved.slice(Math.max(0, after - savedSeq), Math.max(0, upTo - savedSeq));
  return {
    read: async (after, upTo) => [
      ...(after < savedSeq ? await saved.read(after, Math.min(upTo, savedSeq)) : []),
      ...tail(after, upTo),
    ],
    corrections: async (after, upTo) => [
      ...(after < savedSeq ? await saved.corrections(after, Math.min(upTo, savedSeq)) : []),
      ...tail(after, upTo).filter(({ body }) => body.replaces),
    ],
  };
}
