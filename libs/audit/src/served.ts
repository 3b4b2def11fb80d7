import type { CampaignState, GameDefinition, Snapshot, SnapshotSource } from '#campaign';
import { type Entry, type LedgerStore, StoreUnavailable } from '#ledger';
import { isObject, isSame, joined, type Words } from '#ruleset';
import type { Fault, Findings, ProblemKind, WarningKind } from './findings.js';
import { msg } from './locales/index.js';

/** What a server has derived from one campaign's entries, and answers from. */
export interface Served {
  /** The state that it holds in memory, unless the campaign does not open. */
  held?: Snapshot;
  snapshots: SnapshotSource;
  snapshotSeqs: readonly number[];
  /** The read models whose rows are not what the entries give, each with the entry of such a row if it has one. */
  differingModels(): Promise<{ name: string; seq?: number }[]>;
  /** Makes all of it again from the entries, the store's own index too. */
  mend(): Promise<void>;
}

const ENTRIES_A_LOOKUP = 500;

/** Compares what a server answers from with the audit's own replay, which trusts none of it. */
export class ServedCheck {
  private readonly snapshotSeqs: ReadonlySet<number>;
  /** The entries up to here have been looked up in the store's index. */
  private lookedUpTo = 0;
  private seq = 0;
  private corrections: number[] = [];
  private readonly keys = new Map<number, string>();
  private wrongIndexAt?: number;
  private wrongStateAt?: number;

  constructor(
    private readonly store: LedgerStore,
    private readonly stream: string,
    private readonly served: Served,
  ) {
    this.snapshotSeqs = new Set(served.snapshotSeqs);
  }

  needsStateAt(seq: number): boolean {
    return this.snapshotSeqs.has(seq) || this.served.held?.seq === seq;
  }

  /** Takes each entry in turn, with the state after it where that is needed. Most need no wait. */
  add({ seq, body }: Entry, state: CampaignState, definition: GameDefinition): Promise<void> | undefined {
    this.seq = seq;
    if (body.replaces) this.corrections.push(seq);
    if (body.key) this.keys.set(seq, body.key);
    const isDue = this.needsStateAt(seq) || seq % ENTRIES_A_LOOKUP === 0;
    return isDue ? this.compareAt({ seq, state }, definition) : undefined;
  }

  /** Called after the last entry, if all could be replayed. It mends what it reports. */
  async finish(problems: Findings<ProblemKind>, warnings: Findings<WarningKind>): Promise<void> {
    await this.compareIndex();
    const { wrongIndexAt, wrongStateAt, served, seq: head } = this;
    const found: [number, Words, Words?][] = [];
    if (wrongIndexAt) found.push([wrongIndexAt, wrongIndex(wrongIndexAt)]);
    if (wrongStateAt) found.push([wrongStateAt, wrongSheets(wrongStateAt)]);
    let outcome = MENDED;
    try {
      // The read models are made with the index and the snapshots, so they can be compared only if those are right.
      const models = found.length === 0 ? await served.differingModels() : [];
      for (const { name, seq = head } of models) found.push([Math.min(Math.max(seq, 1), head), wrongRows(name), ROWS]);
      if (found.length > 0) await served.mend();
    } catch (error) {
      if (!(error instanceof StoreUnavailable)) throw error;
      outcome = msg('It could not be mended: {reason}', { reason: error.message });
      if (found.length === 0) warnings.add(head, notCompared(error.message));
    }
    for (const [seq, words, forTable = words] of found)
      problems.add(seq, { kind: 'derived', words: joined([words, outcome]), forTable: joined([forTable, outcome]) });
  }

  private async compareAt({ seq, state }: Snapshot, definition: GameDefinition): Promise<void> {
    if (seq % ENTRIES_A_LOOKUP === 0) await this.compareIndex();
    const { held, snapshots } = this.served;
    const kept = this.snapshotSeqs.has(seq) ? await snapshots.latest(seq) : undefined;
    const differs = (other?: Snapshot): boolean => other?.seq === seq && !isSameState(other.state, state, definition);
    if (differs(held) || differs(kept)) this.wrongStateAt ??= seq;
  }

  private async compareIndex(): Promise<void> {
    const { store, stream, corrections, keys, lookedUpTo: after, seq: upTo } = this;
    if (after === upTo || this.wrongIndexAt) return;
    const listed = new Set((await store.corrections(stream, after, upTo)).map(({ seq }) => seq));
    const keyed = new Set((await store.findByKeys(stream, [...keys.values()])).map(({ seq }) => seq));
    const unlisted = corrections.filter((seq) => !listed.delete(seq));
    const wrong = [...unlisted, ...listed, ...[...keys.keys()].filter((seq) => !keyed.has(seq))];
    if (wrong.length > 0) this.wrongIndexAt = Math.min(...wrong);
    [this.lookedUpTo, this.corrections] = [upTo, []];
    keys.clear();
  }
}

/** A state that an earlier build saved lacks the fields that were added since, and is right without them. */
function isSameState(one: CampaignState, other: CampaignState, definition: GameDefinition): boolean {
  if (isSame(one, other)) return true;
  const filled = (value: unknown, blank: unknown): unknown => {
    if (!isObject(value) || !isObject(blank)) return value === undefined ? blank : value;
    return { ...value, ...Object.fromEntries(Object.keys(blank).map((key) => [key, filled(value[key], blank[key])])) };
  };
  return isSame(filled(one, definition.blank()), filled(other, definition.blank()));
}

const MENDED = msg('It has now been made again from the entries.');
const ROWS = msg('What the server showed in its lists and reports was not what the entries say.');

const wrongRows = (name: string): Words =>
  msg('What the server showed in its lists and reports was not what the entries say, in the read model “{name}”.', {
    name,
  });

const wrongIndex = (seq: number): Words =>
  msg('The server’s index of corrections and retries was wrong about entry {seq}.', { seq });

const wrongSheets = (seq: number): Words =>
  msg('What the server showed as the sheets at entry {seq} was not what the entries say.', { seq });

function notCompared(reason: string): Fault<WarningKind> {
  return {
    kind: 'not-compared',
    words: msg('The server’s lists and reports could not be compared with the entries. {reason}', { reason }),
  };
}
