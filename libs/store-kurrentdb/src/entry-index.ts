import type { RecordedEvent } from '@kurrent/kurrentdb-client';
import { MoreThan } from 'typeorm';
import { allEvents, type Body, EMPTY_HEAD, type Head, type StoredEntry } from '#ledger';
import { type Database, inLists } from '#store-sql';
import { type Connection, NO_REVISION } from './connection.js';
import { bodyOf, endsEntry, nameOf, stampOf } from './events.js';
import type { KnownCampaigns } from './known-campaigns.js';
import { IndexRow } from './schema.js';

/** The entries from `seq` to `last`, whose events have `after < revision <= upTo`. */
export type Span = Pick<IndexRow, 'seq' | 'after' | 'upTo'> & { last: number };
type Checkpoint = Head & Pick<IndexRow, 'upTo'>;

/** A statement can have only so many parameters. */
const ROWS_AT_ONCE = 1000;
const START: Checkpoint = { ...EMPTY_HEAD, upTo: NO_REVISION };
const SELECT = `SELECT seq, seq AS "last", hash, after_revision AS "after", last_revision AS "upTo" FROM kurrent_index WHERE stream = ?`;

/**
 * KurrentDB finds events only by revision, so this keeps in SQL where each entry lies, its key and whether it corrects.
 * Rows are added in order, so the last is the checkpoint. All of it can be remade from the stream.
 */
export class EntryIndex {
  private readonly catchingUp = new Map<string, Promise<unknown>>();

  constructor(
    private readonly connection: Connection,
    private readonly database: Database,
    private readonly known: KnownCampaigns,
  ) {}

  /** The entries with `after < seq <= upTo`, as far as they exist. */
  async span(stream: string, after: number, upTo: number): Promise<Span | undefined> {
    const lookUp = async (last: number): Promise<Span | undefined> => {
      const ends = await this.select(stream, 'AND seq IN (?, ?) ORDER BY seq', [after + 1, last]);
      return ends[0]?.seq === after + 1 && ends.at(-1)!.seq === last
        ? { ...ends[0], last, upTo: ends.at(-1)!.upTo }
        : undefined;
    };
    const known = after < upTo ? await lookUp(upTo) : undefined;
    if (known || after >= upTo) return known;
    const last = Math.min(upTo, (await this.catchUp(stream)).seq);
    if (last <= after) return undefined;
    return (await lookUp(last)) ?? this.remake(stream).then(() => lookUp(last));
  }

  async corrections(stream: string, after: number, upTo: number): Promise<Span[]> {
    if ((await this.checkpoint(stream)).seq < upTo) await this.catchUp(stream);
    return joined(await this.select(stream, 'AND seq > ? AND seq <= ? AND corrects = 1', [after, upTo]));
  }

  async findByKeys(stream: string, keys: readonly string[], upTo?: Head): Promise<Span[]> {
    if ((await this.checkpoint(stream)).hash !== upTo?.hash) await this.catchUp(stream);
    return joined(await inLists(keys, (marks, some) => this.select(stream, `AND retry_key IN (${marks})`, some)));
  }

  async hashes(stream: string, { seq, last }: Span): Promise<string[]> {
    return (await this.select(stream, 'AND seq >= ? AND seq <= ? ORDER BY seq', [seq, last])).map(({ hash }) => hash);
  }

  /** Indexes entries that have just been appended after `previous`, which saves reading them back. */
  async appended(stream: string, previous: Checkpoint, entries: readonly StoredEntry[]): Promise<void> {
    let at = previous;
    const rows = entries.map(
      ({ entry: { hash, body } }) => (at = rowAfter(stream, at, hash, body, at.upTo + allEvents(body).length + 1)),
    );
    await this.add(previous, rows);
  }

  /** Catches up if the index has entries that a stream with this head lacks, as one restored from an older copy does. */
  async reconcile(stream: string, head: Head): Promise<void> {
    const { seq, hash } = await this.checkpoint(stream);
    if (seq >= head.seq && hash !== head.hash) await this.catchUp(stream);
  }

  /** Catches up only if the stream no longer has the last entry that was indexed. */
  async verify(stream: string): Promise<void> {
    if (!(await this.isInStream(stream, await this.checkpoint(stream)))) await this.catchUp(stream);
  }

  /** Whether the stream has this very entry. */
  async holds(stream: string, { seq, hash }: Head): Promise<boolean> {
    await this.catchUp(stream);
    return (await this.select(stream, 'AND seq = ?', [seq]))[0]?.hash === hash;
  }

  /** Indexes the stream up to its end. Calls take turns, so that a lost index is rebuilt once and not by every request. */
  catchUp(stream: string): Promise<Head> {
    const readOn = (): Promise<Head> => this.readOn(stream);
    const mine = (this.catchingUp.get(stream) ?? Promise.resolve()).then(readOn, readOn);
    this.catchingUp.set(stream, mine);
    return mine.finally(() => this.catchingUp.get(stream) === mine && this.catchingUp.delete(stream));
  }

  async forget(stream: string): Promise<void> {
    await this.database.write((manager) => manager.delete(IndexRow, { stream }));
  }

  async remake(stream: string): Promise<void> {
    await this.verify(stream);
    await this.forget(stream);
    await this.catchUp(stream);
  }

  async checkpoint(stream: string): Promise<Checkpoint> {
    return (await this.select(stream, 'ORDER BY seq DESC LIMIT 1', []))[0] ?? START;
  }

  private async readOn(stream: string): Promise<Head> {
    let at = await this.checkpoint(stream);
    let isProven = at === START;
    // The checkpoint's own event is read again: a stream restored from an older backup no longer has it.
    for await (const page of this.connection.pages(nameOf(stream), isProven ? at.upTo : at.upTo - 1)) {
      if (!isProven) {
        const first = page.shift();
        if (!first || hashOf(first) !== at.hash) return this.goBack(stream, at).then(() => this.readOn(stream));
        isProven = true;
      }
      const [previous, rows] = [at, [] as IndexRow[]];
      for (const ending of page.filter(endsEntry))
        rows.push((at = rowAfter(stream, at, hashOf(ending), bodyOf(ending), Number(ending.revision))));
      await this.add(previous, rows);
    }
    return { seq: at.seq, hash: at.hash };
  }

  /** Drops the rows that the stream no longer has. They are the evidence of a loss, so that is recorded first. */
  private async goBack(stream: string, lost: Checkpoint): Promise<void> {
    if (await this.connection.isErased(nameOf(stream))) return this.forget(stream);
    let kept = START;
    for (let [low, high] = [0, lost.seq]; high - low > 1;) {
      const middle = Math.floor((low + high) / 2);
      const [row = START] = await this.select(stream, 'AND seq <= ? ORDER BY seq DESC LIMIT 1', [middle]);
      if (await this.isInStream(stream, row)) [low, kept] = [middle, row];
      else high = middle;
    }
    // Unless another process has done all this meanwhile.
    if ((await this.checkpoint(stream)).hash !== lost.hash) return;
    await this.known.lost(stream, lost, kept);
    await this.database.write((manager) => manager.delete(IndexRow, { stream, seq: MoreThan(kept.seq) }));
  }

  private async isInStream(stream: string, { seq, hash, upTo }: Checkpoint): Promise<boolean> {
    if (seq === 0) return true;
    for await (const [event] of this.connection.pages(nameOf(stream), upTo - 1, upTo))
      if (event && hashOf(event) === hash) return true;
    return false;
  }

  /** Another process may be adding the same rows, or may just have dropped those before them. */
  private async add({ seq, hash }: Head, rows: IndexRow[]): Promise<void> {
    const stream = rows[0]?.stream;
    if (stream === undefined) return;
    await this.database.write(
      async (manager) => {
        if (seq > 0 && !(await manager.existsBy(IndexRow, { stream, seq, hash }))) return;
        for (let from = 0; from < rows.length; from += ROWS_AT_ONCE) {
          const some = rows.slice(from, from + ROWS_AT_ONCE);
          await manager
            .createQueryBuilder()
            .insert()
            .into(IndexRow)
            .values(some)
            .orIgnore()
            .updateEntity(false)
            .execute();
        }
      },
      { durable: false },
    );
  }

  private select(stream: string, rest: string, params: readonly unknown[]): Promise<(Span & Checkpoint)[]> {
    return this.database.query(`${SELECT} ${rest}`, [stream, ...params]);
  }
}

const hashOf = (ending: RecordedEvent): string => String(stampOf(ending).hash);

function rowAfter(
  stream: string,
  previous: Checkpoint,
  hash: string,
  { key, replaces }: Partial<Body>,
  upTo: number,
): IndexRow {
  return {
    stream,
    seq: previous.seq + 1,
    hash,
    after: previous.upTo,
    upTo,
    retryKey: typeof key === 'string' ? key : null,
    corrects: replaces ? 1 : 0,
  };
}

/** Sorts the spans and merges adjacent ones, since each span costs a read. */
function joined(spans: Span[]): Span[] {
  const longer: Span[] = [];
  for (const span of spans.sort((one, other) => one.seq - other.seq)) {
    const last = longer.at(-1);
    if (last?.upTo === span.after) Object.assign(last, { last: span.last, upTo: span.upTo });
    else longer.push(span);
  }
  return longer;
}
