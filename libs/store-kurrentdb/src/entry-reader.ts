import type { RecordedEvent } from '@kurrent/kurrentdb-client';
import { LRUCache } from 'lru-cache';
import { type ReadOptions, type Row, type StoredEntry, unseal } from '#ledger';
import type { Connection } from './connection.js';
import type { EntryIndex, Span } from './entry-index.js';
import { endsEntry, nameOf, stampOf, textOf } from './events.js';

const MOST_CACHED_CHARACTERS = 8 * 2 ** 20;

/** Puts entries together from their events. Recent ones are kept by their hash, since each read is a round trip. */
export class EntryReader {
  private readonly texts = new LRUCache<string, string>({
    maxSize: MOST_CACHED_CHARACTERS,
    sizeCalculation: (text) => text.length + 1,
  });

  constructor(
    private readonly connection: Connection,
    private readonly index: EntryIndex,
  ) {}

  /** It does no harm if they are never stored, because only hashes from the index are looked up. */
  keep(entries: readonly StoredEntry[]): void {
    for (const { entry, text } of entries) this.texts.set(entry.hash, text);
  }

  async rowsIn(stream: string, spans: readonly Span[], { mayBeCached = false }: ReadOptions = {}): Promise<Row[]> {
    const rows: Row[][] = [];
    for (const span of spans)
      rows.push((mayBeCached && (await this.cached(stream, span))) || (await this.read(stream, span, mayBeCached)));
    return rows.flat();
  }

  private async cached(stream: string, span: Span): Promise<Row[] | undefined> {
    const texts = (await this.index.hashes(stream, span)).flatMap((hash) => this.texts.get(hash) ?? []);
    return texts.length > span.last - span.seq ? texts.map((text, n) => ({ seq: span.seq + n, text })) : undefined;
  }

  private async read(stream: string, { seq, after, upTo }: Span, keeps: boolean): Promise<Row[]> {
    const rows: Row[] = [];
    const events: RecordedEvent[] = [];
    for await (const page of this.connection.pages(nameOf(stream), after, upTo)) {
      for (const event of page) {
        if (endsEntry(event)) {
          const row = { seq: seq++, text: textOf(events.splice(0), event) };
          if (keeps && isSound(row)) this.texts.set(stampOf(event).hash!, row.text);
          rows.push(row);
        } else if (stampOf(event).seq === seq) events.push(event);
      }
    }
    return rows;
  }
}

/** A damaged entry is not kept, so that it is seen to be whole again once the server's data is put right. */
function isSound({ seq, text }: Row): boolean {
  try {
    return Boolean(unseal(text, seq));
  } catch {
    return false;
  }
}
