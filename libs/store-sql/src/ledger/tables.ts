import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Head, StoredEntry } from '#ledger';

@Entity('streams')
export class StreamRow {
  @PrimaryColumn('text') stream!: string;
  /** None while the stream is being filled or thrown away. */
  @Column('text', { nullable: true }) campaign!: string | null;
  @Column('integer', { name: 'head_seq' }) headSeq!: number;
  @Column('text', { name: 'head_hash' }) headHash!: string;
  /** The last append, in milliseconds since 1970. */
  @Column('bigint', { name: 'touched_at' }) touchedAt!: number;
}

@Entity('entries')
export class EntryRow {
  @PrimaryColumn('text') stream!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text', { name: 'retry_key', nullable: true }) retryKey!: string | null;
  /** 1 if the entry replaces others. */
  @Column('integer') corrects!: number;
  @Column('text') text!: string;
}

/** The part of the ledger that each database does in its own way. */
export interface Appender {
  /** Whether the head was the one expected. */
  append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<boolean>;
  watch(listener: (stream: string) => void): () => void;
}

export const retryKeyOf = ({ entry }: StoredEntry): string | null => entry.body.key ?? null;
export const correctsOf = ({ entry }: StoredEntry): number => (entry.body.replaces ? 1 : 0);
