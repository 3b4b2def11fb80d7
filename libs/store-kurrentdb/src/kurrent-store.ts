import { LRUCache } from 'lru-cache';
import {
  type CampaignHead,
  type CampaignRef,
  EMPTY_HEAD,
  type Head,
  HeadMoved,
  type LedgerStore,
  type ReadOptions,
  type Row,
  type StoredEntry,
  StoreUnavailable,
} from '#ledger';
import { ABANDONED_AFTER_MS, type Database, forgetStream, streamsWithAccess } from '#store-sql';
import { Address } from './address.js';
import { AppendTooLarge, Connection, NO_REVISION } from './connection.js';
import { EntryIndex } from './entry-index.js';
import { EntryReader } from './entry-reader.js';
import { appendsOf, endsEntry, eventsOf, LARGE_APPEND_BYTES, nameOf, SMALL_APPEND_BYTES, stampOf } from './events.js';
import { KnownCampaigns } from './known-campaigns.js';
import { LossFinder } from './loss-finder.js';
import { Registry } from './registry.js';
import { makeTablesIfMissing } from './schema.js';
import { subscribe } from './subscription.js';

/** A stream's head, and the revision that an append after it must expect. */
interface Tip extends Head {
  revision: number;
}

export interface KurrentOptions {
  /** Tells the host of something that works less well than it could. */
  warn: (message: string) => void;
  patienceMs?: number;
}

const MAY_NOT_READ_ALL =
  'The KurrentDB user may not read $all, so live feeds will be slower to show what other servers enter. ' +
  'To mend that, add the user to $admins and start again.';

/** The ledger in KurrentDB. `database` must have been opened with `KURRENT_SCHEMA`, and the caller closes it. */
export async function openKurrentStore(
  url: string,
  database: Database,
  { warn, patienceMs }: KurrentOptions,
): Promise<KurrentStore> {
  await makeTablesIfMissing(database);
  const store = new KurrentStore(new Connection(new Address(url), patienceMs), database, warn);
  await store.ping();
  return store;
}

export class KurrentStore implements LedgerStore {
  readonly losses: LossFinder;
  readonly purgeCommands: readonly string[];
  private readonly known: KnownCampaigns;
  private readonly registry: Registry;
  private readonly index: EntryIndex;
  /** A cache that saves a read before each append. A stale tip makes the append fail with a conflict, which is correct. */
  private readonly tips = new LRUCache<string, Tip>({ max: 5000 });
  private readonly reader: EntryReader;
  private readonly watches = new Set<() => void>();
  /** Of the entries that this process appended lately, which its watchers need not hear of. */
  private readonly ownHashes = new LRUCache<string, true>({ max: 1000 });
  private mayNotWatch = false;
  private mostAppendBytes = LARGE_APPEND_BYTES;

  constructor(
    private readonly connection: Connection,
    private readonly database: Database,
    private readonly warn: KurrentOptions['warn'],
  ) {
    const suspect = (): void => this.losses.onSuspicion?.();
    const known = (this.known = new KnownCampaigns(database, suspect));
    const registry = (this.registry = new Registry(connection, suspect));
    const index = (this.index = new EntryIndex(connection, database, known));
    this.reader = new EntryReader(connection, index);
    this.losses = new LossFinder({ connection, database, registry, index, known, tipOf: (each) => this.tipOf(each) });
    this.purgeCommands = connection.address.scavengeCommands;
  }

  async list(): Promise<CampaignHead[]> {
    await this.registry.refresh();
    const heads: CampaignHead[] = [];
    for (const id of [...this.registry.campaigns.keys()].sort()) heads.push(...(await this.headOf(id)));
    return heads;
  }

  /** A stream is deleted before its id is freed, so one that still has entries still holds its id. */
  async find(id: string): Promise<CampaignHead | undefined> {
    const [known] = await this.headOf(id);
    if (known) return known;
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
    for (const campaign of campaigns) await this.known.add(campaign, 'claiming');
    await this.registry.claim(campaigns);
    // The claim stands whatever becomes of this, which the next check for losses finishes.
    for (const campaign of campaigns) await this.losses.claimed(campaign).catch(() => undefined);
    // A failed sweep must not fail the claim. The next claim sweeps again.
    await this.sweep().catch(() => undefined);
  }

  async remove({ stream }: CampaignRef, expected?: Head): Promise<void> {
    if (expected) {
      // Only deleting the stream can check `expected` atomically.
      const { hash, revision } = await this.tipOf(stream);
      if (hash !== expected.hash || !(await this.connection.erase(nameOf(stream), revision))) throw new HeadMoved();
      await this.known.forget(stream).catch(() => undefined);
    } else await this.connection.erase(nameOf(stream));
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

  /** A batch is one atomic append where the server takes it. Else it is several, and sent again it goes on from where it stopped. */
  async append(stream: string, expected: Head, entries: readonly StoredEntry[]): Promise<void> {
    if (expected.seq === 0) await this.registry.open(stream);
    const known = this.tips.get(stream);
    let tip = known?.hash === expected.hash ? known : await this.tipOf(stream);
    const written = entries.findIndex(({ entry }) => entry.hash === tip.hash) + 1;
    if (written === 0 && tip.hash !== expected.hash) throw await this.conflict(stream, entries);
    for (const { entries: some, bytes } of appendsOf(entries.slice(written), this.mostAppendBytes)) {
      const { seq, hash } = some.at(-1)!.entry;
      for (const { entry } of some) this.ownHashes.set(entry.hash, true);
      const events = some.flatMap(({ entry }) => eventsOf(stream, entry));
      let revision: number | undefined;
      try {
        revision = await this.connection.append(nameOf(stream), tip.revision, events, bytes);
      } catch (error) {
        if (!(error instanceof AppendTooLarge) || some.length === 1 || bytes <= SMALL_APPEND_BYTES) throw error;
        this.mostAppendBytes = SMALL_APPEND_BYTES;
        return this.append(stream, expected, entries);
      }
      if (revision === undefined) throw await this.conflict(stream, entries);
      this.reader.keep(some);
      // The entries are safe whatever becomes of the index, which catches up when it is next needed.
      await this.index.appended(stream, { ...tip, upTo: tip.revision }, some).catch(() => undefined);
      this.tips.set(stream, (tip = { seq, hash, revision }));
    }
  }

  async appendPages(stream: string, expected: Head, pages: AsyncIterable<readonly StoredEntry[]>): Promise<void> {
    let head = expected;
    for await (const page of pages) {
      await this.append(stream, head, page);
      head = page.at(-1)?.entry ?? head;
    }
  }

  async read(stream: string, after: number, upTo: number, options?: ReadOptions): Promise<Row[]> {
    const span = await this.index.span(stream, after, upTo);
    return this.reader.rowsIn(stream, span ? [span] : [], options);
  }

  async corrections(stream: string, after: number, upTo: number, options?: ReadOptions): Promise<Row[]> {
    return this.reader.rowsIn(stream, await this.index.corrections(stream, after, upTo), options);
  }

  async findByKeys(stream: string, keys: readonly string[], upTo?: Head): Promise<Row[]> {
    return this.reader.rowsIn(stream, await this.index.findByKeys(stream, keys, upTo));
  }

  reindex({ stream }: CampaignHead): Promise<void> {
    return this.index.remake(stream);
  }

  watch(listener: (stream: string) => void): () => void {
    if (this.mayNotWatch) return () => undefined;
    const stop = subscribe(this.connection.address, {
      onEntry: (stream, hash) => void (this.ownHashes.has(hash) || listener(stream)),
      onDenied: () => {
        if (!this.mayNotWatch) this.warn(MAY_NOT_READ_ALL);
        this.mayNotWatch = true;
      },
    });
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
    if (tip.seq > 0 && this.tips.get(stream)?.hash !== tip.hash) await this.index.reconcile(stream, tip);
    this.tips.set(stream, tip);
    return tip;
  }

  /** After `HeadMoved` the commands are decided again, so it must not be thrown if part of the batch was written. */
  private async conflict(stream: string, entries: readonly StoredEntry[]): Promise<Error> {
    this.tips.delete(stream);
    if (appendsOf(entries, this.mostAppendBytes).length === 1) return new HeadMoved();
    const isStored = async ({ entry, text }: StoredEntry): Promise<boolean> =>
      (await this.read(stream, entry.seq - 1, entry.seq))[0]?.text === text;
    if (!(await isStored(entries[0]!)) || (await isStored(entries.at(-1)!))) return new HeadMoved();
    return new StoreUnavailable(
      'Only the first part of these commands was saved: another server wrote to the campaign before the rest. ' +
        'Send them again with the same keys, or play the same file again, to add what is missing.',
    );
  }

  private async erase(stream: string): Promise<void> {
    this.tips.delete(stream);
    await this.connection.erase(nameOf(stream));
    await this.index.forget(stream);
    // Clearing a lost campaign's stream out of the way does not make good the loss.
    if (!(await this.known.isMissing(stream))) await this.known.forget(stream);
    await this.registry.erased(stream);
  }
}
