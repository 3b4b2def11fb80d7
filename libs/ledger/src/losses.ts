import type { Head } from './entry.js';

/** A way in which the store of entries differs from what the SQL database remembers of it. */
export interface Loss {
  /** `foreign` is the reverse of the others: the store has the campaign, and the database never had its members. */
  kind: 'missing' | 'set-back' | 'foreign';
  id: string;
  /** The id, if the name was never known. */
  name: string;
  /** The furthest that the campaign had come. */
  had: Head;
  /** The last of those entries that the store still has. */
  keptUpTo: number;
}

/** Kept by a store whose entries are apart from the SQL database, so that either can be lost or restored alone. */
export interface LossRecord {
  /** Compares every campaign with what is remembered. A loss stays on record until it is made good or accepted. */
  check(): Promise<void>;
  /** In the order of their ids. */
  list(): Promise<Loss[]>;
  /** Of a missing campaign, this also forgets the members and the report links. */
  accept(id: string): Promise<void>;
  /** Brings the remembered names up to date. */
  rename(nameOf: (stream: string) => Promise<string | undefined>): Promise<void>;
  /** Called when ordinary use comes upon a sign of loss. */
  onSuspicion?: () => void;
}
