import { allEvents, type Entry, type EntrySource, eventsIn, Pace, pagesOf, type Replacement, weightOf } from '#ledger';
import { copy, type GameEvent } from '#ruleset';
import { copiedBytes } from '../state/copied-bytes.js';
import { campaignCreated } from '../state/founding.js';
import type { GameDefinition } from '../state/game-definition.js';
import type { CampaignState } from '../state/state.js';
import { type ByPlace, byPlace, foldStart, RECENT } from './fold-start.js';
import { NO_SNAPSHOTS, type Snapshot, type SnapshotSource } from './snapshot.js';
import type { Transition } from './transition.js';

/** Past this many entries, and half as many as the cast, one copy of the state costs less than sharing its structure. */
const SHORT_FOLD = 16;
/** A fold this long, which only an old correction makes, is worth remembering. */
const VERY_LONG_FOLD = 2000;
/** What the recent states may take beyond the present one. Past it, the older half is dropped. */
const MOST_COPIED = 8 * 2 ** 20;

/** `copiedSoFar` is a running total of the transitions' `copied`. */
type Recent = Snapshot & { copiedSoFar?: number };

/** The entries after `after`, when they did nothing but replace events up to there, and what they have left standing. */
interface Chain {
  after: number;
  standing: readonly Replacement[];
}

/** A campaign read up to some entry. It moves forward; `fork` gives a copy that moves on its own. */
export class History {
  /** Consecutive snapshots ending at `seq`; `entries[i]` led to `recent[i + 1]`. */
  private recent: Recent[];
  private entries: Entry[] = [];
  /** Spares each amendment in a long chain from reading all the earlier ones. */
  private chain?: Chain;
  /** A past state with every correction so far. Snapshots between an old entry and its correction lack that one. */
  private refolded?: Snapshot;

  constructor(
    readonly definition: GameDefinition,
    private readonly source: EntrySource,
    private readonly snapshots: SnapshotSource = NO_SNAPSHOTS,
    start: Snapshot = { seq: 0, state: definition.blank() },
  ) {
    this.recent = [start];
  }

  /** The campaign just after entry `seq`, which may be 0. */
  static async open(
    games: { open(ruleset: string): GameDefinition },
    source: EntrySource,
    snapshots: SnapshotSource,
    seq: number,
  ): Promise<History> {
    const start = await snapshots.latest(seq);
    const ruleset =
      start?.state.campaign.ruleset ?? campaignCreated.in((await source.read(0, 1))[0]!.body.events)[0]?.ruleset;
    const history = new History(games.open(String(ruleset)), source, snapshots, start);
    await history.foldTo(seq);
    return history;
  }

  get seq(): number {
    return this.recent.at(-1)!.seq;
  }

  get state(): CampaignState {
    return this.recent.at(-1)!.state;
  }

  fork(source = this.source): History {
    const fork = new History(this.definition, source, this.snapshots, this.recent[0]);
    fork.recent = [...this.recent];
    fork.entries = [...this.entries];
    fork.chain = this.chain;
    fork.refolded = this.refolded;
    return fork;
  }

  /** Keeps in memory only the latest entries that weigh `most` together. Gives their weight plus that of their states. */
  lighten(most: number): number {
    let [from, weight] = [this.entries.length, 0];
    while (from > 0 && weight + weightOf(this.entries[from - 1]!) <= most) weight += weightOf(this.entries[--from]!);
    this.dropOldest(from);
    return weight + this.copiedSince(this.recent[0]!);
  }

  /** A copy whose present state is another, to try a command on. Its past is the true one. */
  supposing(state: CampaignState): History {
    const fork = this.fork();
    fork.recent.splice(-1, 1, { ...this.recent.at(-1)!, state });
    return fork;
  }

  async advance(entry: Entry): Promise<Transition> {
    const { events, replaces } = entry.body;
    const before = this.state;
    const redone = replaces?.find(({ played }) => played);
    const stood = redone && (await this.stateAt(redone.place - 1, replaces));
    const after = replaces ? await this.corrected(entry, replaces) : this.definition.evolve(before, events);
    this.chain = replaces && !this.definition.changesState(events) ? this.chainWith(replaces) : undefined;
    if (replaces?.some(({ place }) => place <= (this.refolded?.seq ?? 0))) this.refolded = undefined;
    const copied = copiedBytes(before, after) + (stood ? copiedBytes(before, stood) : 0);
    this.recent.push({ seq: entry.seq, state: after, copiedSoFar: (this.recent.at(-1)!.copiedSoFar ?? 0) + copied });
    this.entries.push(entry);
    if (this.entries.length > 2 * RECENT) this.dropOldest(this.entries.length - RECENT);
    if (this.copiedSince(this.recent[0]!) > MOST_COPIED)
      this.dropOldest(this.recent.findIndex((each) => this.copiedSince(each) <= MOST_COPIED / 2));
    return { entry, before, after, stood, copied };
  }

  /** Moves forward without making the transitions between, from a snapshot if one lies on the way. */
  async skipTo(seq: number): Promise<void> {
    const snapshot = seq - this.seq > RECENT ? await this.snapshots.latest(seq) : undefined;
    if (snapshot && snapshot.seq > this.seq) this.restart(snapshot);
    await this.foldTo(seq);
  }

  /** The fold of entries 1 to `place`, with every replacement made so far and then `more`. */
  stateAt(place: number, more: readonly Replacement[] = []): Promise<CampaignState> {
    const { chain } = this;
    const reachesPastChain =
      chain && (place <= chain.after || more.length > 0) && more.every((each) => each.place <= chain.after);
    const isAsToday = more.length === 0;
    return reachesPastChain
      ? this.fold(Math.min(place, chain.after), chain.after, [...chain.standing, ...more], isAsToday)
      : this.fold(place, this.seq, more, isAsToday);
  }

  /** The state just after entry `seq` as the table saw it then, whatever was corrected since. */
  stateSeenAt(seq: number): Promise<CampaignState> {
    return this.fold(seq, seq, []);
  }

  /** A history that stands just after entry `seq`, to go forward again as the table did. */
  async rewoundTo(seq: number): Promise<History> {
    return new History(this.definition, this.source, this.snapshots, { seq, state: await this.stateSeenAt(seq) });
  }

  async entry(seq: number): Promise<Entry | undefined> {
    return seq >= 1 && seq <= this.seq ? (await this.read(seq - 1, seq))[0] : undefined;
  }

  read(after: number, upTo: number): Promise<Entry[]> {
    const first = this.recent[0]!.seq;
    if (after >= upTo) return Promise.resolve([]);
    return after >= first && upTo <= this.seq
      ? Promise.resolve(this.entries.slice(after - first, upTo - first))
      : this.source.read(after, upTo);
  }

  async corrections(after: number, upTo = this.seq): Promise<Entry[]> {
    const inMemory = after >= this.recent[0]!.seq && upTo <= this.seq;
    return inMemory
      ? (await this.read(after, upTo)).filter(({ body }) => body.replaces)
      : this.source.corrections(after, upTo);
  }

  /** The events that count today at each place in a range, a page at a time. */
  async *standingEvents(after: number, upTo: number): AsyncGenerator<GameEvent[][]> {
    const replacements = (await this.corrections(after)).flatMap(({ body }) => body.replaces ?? []);
    yield* this.eventsBetween(after, upTo, byPlace(replacements));
  }

  /** Whether a replacement leaves every state as it was, because neither its events nor those that it replaces change any. */
  async changesNothing({ entry, events }: Replacement): Promise<boolean> {
    const replaced = !this.definition.changesState(events) && (await this.entry(entry));
    return Boolean(replaced && !this.definition.changesState(allEvents(replaced.body)));
  }

  async latestSnapshot(atOrBefore: number): Promise<Snapshot> {
    const recent = this.recent[Math.min(atOrBefore, this.seq) - this.recent[0]!.seq];
    return recent ?? (await this.snapshots.latest(atOrBefore)) ?? { seq: 0, state: this.definition.blank() };
  }

  /** A correction that reaches far is followed by a snapshot, which spares each later reader of it the long refold. */
  private async corrected({ seq, body }: Entry, replaces: readonly Replacement[]): Promise<CampaignState> {
    if (replaces.some(({ place }) => seq - place > RECENT)) {
      const kept = await this.snapshots.latest(seq);
      if (kept?.seq === seq) return kept.state;
      if ((await Promise.all(replaces.map((each) => this.changesNothing(each)))).every(Boolean))
        return this.definition.evolve(this.state, body.events);
    }
    return this.definition.evolve(await this.stateAt(this.seq, replaces), body.events);
  }

  private chainWith(replaces: readonly Replacement[]): Chain {
    const { chain } = this;
    if (!chain || replaces.some(({ place }) => place > chain.after)) return { after: this.seq, standing: replaces };
    const latest = new Map([...chain.standing, ...replaces].map((each) => [each.place, each]));
    return { after: chain.after, standing: [...latest.values()] };
  }

  private copiedSince({ copiedSoFar = 0 }: Recent): number {
    return (this.recent.at(-1)!.copiedSoFar ?? 0) - copiedSoFar;
  }

  private dropOldest(count: number): void {
    if (count > 0) [this.recent, this.entries] = [this.recent.slice(count), this.entries.slice(count)];
  }

  private restart(snapshot: Snapshot): void {
    this.chain = this.refolded = undefined;
    this.recent = [snapshot];
    this.entries = [];
  }

  private async foldTo(seq: number): Promise<void> {
    if (seq > this.seq) this.restart({ seq, state: await this.fold(seq, seq, []) });
  }

  private async fold(
    place: number,
    asOf: number,
    more: readonly Replacement[],
    isAsToday = false,
  ): Promise<CampaignState> {
    const [{ seq, refolded }, pace] = [this, new Pace()];
    const { base: snapshot, standing } = await foldStart(this, place, asOf, more);
    const base = isAsToday && refolded && refolded.seq > snapshot.seq && refolded.seq <= place ? refolded : snapshot;
    const length = place - base.seq;
    const isLong = length > SHORT_FOLD && length > Object.keys(base.state.characters).length / 2;
    // Loading a large state and copying it take tens of milliseconds each.
    if (isLong && pace.isDue) await pace.giveWay();
    let state = isLong ? copy(base.state) : base.state;
    for await (const page of this.eventsBetween(base.seq, place, standing)) {
      if (isLong) for (const events of page) this.definition.apply(state, events);
      else state = this.definition.evolve(state, page.flat());
    }
    if (isAsToday && seq === this.seq && length > VERY_LONG_FOLD) this.refolded = { seq: place, state };
    return state;
  }

  /** The events of each place in a range, a page at a time. */
  private async *eventsBetween(after: number, upTo: number, standing: ByPlace): AsyncGenerator<GameEvent[][]> {
    const isInMemory = after >= this.recent[0]!.seq && upTo <= this.seq;
    const read = (from: number, to: number): Promise<GameEvent[][]> =>
      eventsIn(isInMemory ? this : this.source, from, to);
    let place = after;
    for await (const page of pagesOf({ read }, after, upTo)) yield page.map((own) => standing.get(++place) ?? own);
  }
}
