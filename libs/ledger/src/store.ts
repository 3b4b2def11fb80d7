import type { Head } from './entry.js';
import type { LossRecord } from './losses.js';
import type { StoredEntry } from './stored-entry.js';

/**
 * A campaign's id, and the stream that holds its entries. A stream's name is random and never used again, so whatever
 * is keyed by it cannot be mistaken for a later campaign of the same id.
 */
export interface CampaignRef {
  id: string;
  stream: string;
}

export interface CampaignHead extends CampaignRef {
  head: Head;
}

/** An entry's canonical text, byte for byte as it was appended. */
export interface Row {
  seq: number;
  text: string;
}

export interface ReadOptions {
  /** A store may then answer from memory. An audit, an export and a backup must see what is really stored. */
  mayBeCached?: boolean;
}

/** Where entries are kept. Any method may throw `StoreUnavailable`; none may hang. */
export interface LedgerStore {
  readonly losses?: LossRecord;
  /** If a removal leaves the entries readable in the store: the command lines with which its administrator erases them. */
  readonly purgeCommands?: readonly string[];

  /** In the order of their ids. */
  list(): Promise<CampaignHead[]>;
  /** The head is never older than an append that was answered, by any process, before the call. */
  find(id: string): Promise<CampaignHead | undefined>;
  /** Makes filled streams campaigns: all of them, or none and `IdTaken`. Claiming the same again does nothing. */
  claim(campaigns: readonly CampaignRef[]): Promise<void>;
  /**
   * Frees the stream's id, if it has one, and throws its entries away. Appends to it then fail with `HeadMoved`.
   * With `expected`, it does nothing but throw `HeadMoved` unless that is still the head.
   */
  remove(campaign: CampaignRef, expected?: Head): Promise<void>;
  /** Clears away what a killed import or deletion left behind. It never touches a campaign. */
  sweep(): Promise<void>;

  /** Durably adds all of `entries` after `expected`, or none and `HeadMoved`. A new stream expects `EMPTY_HEAD`. */
  append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<void>;
  /**
   * The same for more entries than memory should hold, to a stream that has some. If `pages` throws, none is added,
   * and if the process is killed, all or none. KurrentDB alone cannot promise that, and keeps the pages that it has been given.
   */
  appendPages(stream: string, expected: Head, pages: AsyncIterable<readonly StoredEntry[]>): Promise<void>;
  /** The entries with `after < seq <= upTo`, in order, less any that damage has made unreadable. Callers ask for a page at a time. */
  read(stream: string, after: number, upTo: number, options?: ReadOptions): Promise<Row[]>;
  /** Those in the same range whose body has `replaces`. */
  corrections(stream: string, after: number, upTo: number, options?: ReadOptions): Promise<Row[]>;
  /** The entries whose `body.key` is among `keys`, in any order. Those after `upTo` may be left out. */
  findByKeys(stream: string, keys: readonly string[], upTo?: Head): Promise<Row[]>;
  /** Makes again, from the entries themselves, whatever `corrections` and `findByKeys` look them up by. */
  reindex(campaign: CampaignHead): Promise<void>;

  /** Hears of appends by other processes, as best it can: nothing may depend on it. Returns how to stop. */
  watch(listener: (stream: string) => void): () => void;
  /** Resolves if the store answers. */
  ping(): Promise<void>;
  close(): Promise<void>;
}
