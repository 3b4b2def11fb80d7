import type { GameEvent } from '#ruleset';
import type { Entry, Link } from './entry.js';
import { DamagedEntry, MissingEntry } from './errors.js';
import { giveWay } from './pace.js';
import type { LedgerStore } from './store.js';
import { type StoredEntry, textAt, unseal, unsealEvents } from './stored-entry.js';
import { firstWithin } from './weight.js';

/** One campaign's entries, from a store or an archive. Ranges are `after < seq <= upTo`, and must exist. */
export interface EntrySource {
  read(after: number, upTo: number): Promise<Entry[]>;
  /** Those that replace earlier entries. */
  corrections(after: number, upTo: number): Promise<Entry[]>;
  /** Each entry's own events, if the source has a quicker way to them than `read`. */
  events?(after: number, upTo: number): Promise<GameEvent[][]>;
}

export async function eventsIn(source: EntrySource, after: number, upTo: number): Promise<GameEvent[][]> {
  return source.events?.(after, upTo) ?? (await source.read(after, upTo)).map(({ body }) => body.events);
}

const PAGE = 250;

/** A range of any length, a page at a time. It yields to the event loop between pages. */
export async function* pagesOf<Item>(
  source: { read(after: number, upTo: number): Promise<Item[]> },
  after: number,
  upTo: number,
): AsyncGenerator<Item[]> {
  for (let from = after; from < upTo; from += PAGE) {
    if (from > after) await giveWay();
    yield await source.read(from, Math.min(from + PAGE, upTo));
  }
}

/** The same for a list that is in memory. */
export function inPages<Item>(items: readonly Item[]): AsyncGenerator<Item[]> {
  return pagesOf({ read: (after, upTo) => Promise.resolve(items.slice(after, upTo)) }, 0, items.length);
}

/** About ten milliseconds of writing. */
const PAGE_CHARACTERS = 2 ** 19;

/** The same for entries that are to be written: long ones go fewer to a page. */
export async function* inPagesToWrite(entries: readonly StoredEntry[]): AsyncGenerator<StoredEntry[]> {
  for (let from = 0; from < entries.length;) {
    if (from > 0) await giveWay();
    const page = firstWithin(entries.slice(from, from + PAGE), PAGE_CHARACTERS, ({ text }) => text.length);
    from += page.length;
    yield page;
  }
}

const FOR_PLAY = { mayBeCached: true };

/** A stream's entries, each checked against its hashes and the one before it as it is read. */
export function sourceOf(store: LedgerStore, stream: string): EntrySource {
  async function opened<T extends Link>(
    after: number,
    upTo: number,
    open: (text: string, seq: number) => T,
  ): Promise<T[]> {
    const rows = await store.read(stream, after, upTo, FOR_PLAY);
    const entries = rows.map((row, index) => open(textAt(row, after + index + 1), after + index + 1));
    if (entries.length < upTo - after) throw new MissingEntry(after + entries.length + 1);
    const unchained = entries.find(({ prevHash }, index) => index > 0 && prevHash !== entries[index - 1]!.hash);
    if (unchained) throw new DamagedEntry(unchained.seq);
    return entries;
  }
  return {
    read: (after, upTo) => opened(after, upTo, unseal),
    events: async (after, upTo) => (await opened(after, upTo, unsealEvents)).map(({ body }) => body.events),
    async corrections(after, upTo) {
      if (after >= upTo) return [];
      const entries: Entry[] = [];
      for await (const rows of inPages(await store.corrections(stream, after, upTo, FOR_PLAY)))
        entries.push(...rows.map(({ text, seq }) => unseal(text, seq)));
      return entries;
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
