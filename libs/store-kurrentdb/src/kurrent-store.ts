import type { RecordedEvent } from '@kurrent/kurrentdb-client';
import { LRUCache } from 'lru-cache';
import {
  type CampaignHead,
  type CampaignRef,
  EMPTY_HEAD,
  type Head,
  HeadMoved,
  type LedgerStore,
  type Row,
  type StoredEntry,
  StoreUnavailable,
} from '#ledger';
import { ABANDONED_AFTER_MS, type Database, forgetStream, streamsWithAccess } from '#store-sql';
import { Connection, NO_REVISION } from './connection.js';
import { EntryIndex, type Span } from './entry-index.js';
import { appendsOf, endsEntry, eventsOf, nameOf, stampOf, textOf } from './events.js';
import { Registry } from './registry.js';
import { subscribe } from './subscription.js';

/** A stream's head, and the revision that an append after it must expect. */
interface Tip extends Head {
  revision: number;
}

/** The ledger in KurrentDB. `database` must have been opened with `KURRENT_SCHEMA`, and the caller closes it. */
export async function openKurrentStore(url: string, database: Database, patienceMs?: number): Promise<KurrentStore> {
  const store = new KurrentStore(new Connection(url, patienceMs), database);
  await store.ping();
  return store;
}

export class KurrentStore implements LedgerStore {
  private readonly registry: Registry;
  private readonly index: EntryIndex;
  /** A cache that saves a read before each append. A stale tip makes the append fail with a conflict, which is correct. */
  private readonly tips = new LRUCache<string, Tip>({ max: 5000 });
  private readonly watches = new Set<() => void>();

  constructor(
    private readonly connection: Connection,
    private readonly database: Database,
  ) {
    this.registry = new Registry(connection);
    this.index = new EntryIndex(connection, database);
  }

  async list(): Promise<CampaignHead[]> {
    await this.registry.refresh();
    const heads: CampaignHead[] = [];
    for (const id of [...this.registry.campaigns.keys()].sort()) heads.push(...(await this.headOf(id)));
    return heads;
  }

  async find(id: string): Promise<CampaignHead | undefined> {
    await this.registry.refresh();
    return (await this.headOf(id))[0];
  }

  async claim(campaigns: readonly CampaignRef[]): Promise<void> {
    await this.registry.refresh();
    for (const { id } of campaigns) {
      const holder = this.registry.campaigns.get(id);
      // A removal that was cut short has left the id to an erased stream.
      if (holder && (await this.tipOf(holder)).seq === 0) await this.remove({ id, stream: holder });
    }
    await this.registry.claim(campaigns);
    // A failed sweep must not fail the claim. The next claim sweeps again.
    await this.sweep().catch(() => undefined);
  }

  async remove({ stream }: CampaignRef, expected?: Head): Promise<void> {
    if (expected) {
      // Only deleting the stream can check `expected` atomically, so the stream is deleted before its id is freed.
      const { hash, revision } = await this.tipOf(stream);
      if (hash !== expected.hash || !(await this.connection.erase(nameOf(stream), revision))) throw new HeadMoved();
    }
    await this.registry.remove(stream);
    await this.erase(stream);
  }

  /** Throws away the streams that were filled but never claimed, once they are old, and ends removals cut short. */
  async sweep(now = Date.now()): Promise<void> {
    await this.registry.refresh();
    for (const [stream, { openedAt, isRemoved }] of [...this.registry.unclaimed]) {
      const isOld = (time = openedAt): boolean => time < now - ABANDONED_AFTER_MS;
      if (!isRemoved && isOld() && isOld((await this.connection.last(nameOf(stream)))?.created.getTime()))
        await this.registry.remove(stream, { onlyIfUnclaimed: true });
      if (!this.registry.unclaimed.get(stream)?.isRemoved) continue;
      await forgetStream(this.database, stream);
      await this.erase(stream);
    }
    // Only streams known to be erased: pointed at the wrong KurrentDB, every stream would look absent.
    for (const stream of await streamsWithAccess(this.database))
      if (this.registry.erasedStreams.has(stream)) await forgetStream(this.database, stream);
  }

  /** A batch over the server's limit takes several appends. Sent again, it goes on from where it stopped. */
  async append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<void> {
    if (expected.seq === 0) await this.registry.open(stream);
    const known = this.tips.get(stream);
    let tip = known?.hash === expected.hash ? known : await this.tipOf(stream);
    const written = entries.findIndex(({ entry }) => entry.hash === tip.hash) + 1;
    if (written === 0 && tip.hash !== expected.hash) throw await this.conflict(stream, entries);
    for (const some of appendsOf(entries.slice(written))) {
      const events = some.flatMap((entry) => eventsOf(stream, entry));
      const revision = await this.connection.append(nameOf(stream), tip.revision, events);
      if (revision === undefined) throw await this.conflict(stream, entries);
      const { seq, hash } = some.at(-1)!;
      this.tips.set(stream, (tip = { seq, hash, revision }));
    }
  }

  async read(stream: string, after: number, upTo: number): Promise<Row[]> {
    const span = await this.index.span(stream, after, upTo);
    return this.rowsIn(stream, span ? [span] : []);
  }

  async corrections(stream: string, after: number, upTo: number): Promise<Row[]> {
    return this.rowsIn(stream, await this.index.corrections(stream, after, upTo));
  }

  async findByKeys(stream: string, keys: readonly string[]): Promise<Row[]> {
    return this.rowsIn(stream, await this.index.findByKeys(stream, keys));
  }

  watch(listener: (stream: string) => void): () => void {
    const stop = subscribe(this.connection.url, listener);
    this.watches.add(stop);
    return stop;
  }

  async ping(): Promise<void> {
    await this.registry.refresh();
  }

  async close(): Promise<void> {
    for (const stop of this.watches) stop();
    await this.connection.close();
  }

  private async headOf(id: string): Promise<CampaignHead[]> {
    const stream = this.registry.campaigns.get(id);
    if (stream === undefined) return [];
    const { seq, hash } = await this.tipOf(stream);
    // It has been erased since the registry was read.
    return seq === 0 ? [] : [{ id, stream, head: { seq, hash } }];
  }

  private async tipOf(stream: string): Promise<Tip> {
    const last = await this.connection.last(nameOf(stream));
    const head = !last ? EMPTY_HEAD : endsEntry(last) ? (stampOf(last) as Head) : await this.index.catchUp(stream);
    const tip = { seq: head.seq, hash: head.hash, revision: last ? Number(last.revision) : NO_REVISION };
    this.tips.set(stream, tip);
    return tip;
  }

  /** After `HeadMoved` the commands are decided again, so it must not be thrown if part of the batch was written. */
  private async conflict(stream: string, entries: readonly StoredEntry[]): Promise<Error> {
    this.tips.delete(stream);
    if (appendsOf(entries).length === 1) return new HeadMoved();
    const isStored = async ({ entry, text }: StoredEntry): Promise<boolean> =>
      (await this.read(stream, entry.seq - 1, entry.seq))[0]?.text === text;
    if (!(await isStored(entries[0]!)) || (await isStored(entries.at(-1)!))) return new HeadMoved();
    return new StoreUnavailable(
      'Only the first part of these commands was saved: another server wrote to the campaign before the rest. ' +
        'Send them again with the same keys, or play the same file again, to add what is missing.',
    );
  }

  private async rowsIn(stream: string, spans: readonly Span[]): Promise<Row[]> {
    const rows: Row[] = [];
    for (const { seq: first, after, upTo } of spans) {
      let seq = first;
      const events: RecordedEvent[] = [];
      for await (const page of this.connection.pages(nameOf(stream), after, upTo)) {
        for (const event of page) {
          if (endsEntry(event)) rows.push({ seq: seq++, text: textOf(events.splice(0), event) });
          else if (stampOf(event).seq === seq) events.push(event);
        }
      }
    }
    return rows;
  }

  private async erase(stream: string): Promise<void> {
    this.tips.delete(stream);
    await this.connection.erase(nameOf(stream));
    await this.index.forget(stream);
    await this.registry.erased(stream);
  }
}
