import {
  campaignCreated,
  type CommandRequest,
  CREATE_CAMPAIGN,
  decideLive,
  type Decision,
  type Founding,
  type History,
  readPlayedAt,
  type Sender,
  type TraceLine,
  type Transition,
  withSecrecyInData,
} from '#campaign';
import { throwDice } from '#dice';
import {
  type Body,
  type CampaignRef,
  EMPTY_HEAD,
  type Entry,
  type EntrySource,
  eventsIn,
  firstWithin,
  followedBy,
  giveWay,
  type Head,
  inPagesToWrite,
  type LedgerStore,
  type Link,
  linkOf,
  MAX_ENTRY_BYTES,
  NewerFormat,
  newSalt,
  seal,
  seedAfter,
  seededDie,
  sha256,
  sourceOf,
  type StoredEntry,
  unseal,
} from '#ledger';
import { type JsonObject, Refusal } from '#ruleset';
import { HEAP_BYTES } from './heap.js';
import { msg } from './locales/index.js';
import { Spill } from './spill.js';

/** What a draft may keep in the heap before `makeRoom` spills it. */
export const MOST_DRAFTED = HEAP_BYTES / 16;
/** An entry's text and its parsed form, for each character of the text. */
const BYTES_PER_CHARACTER = 5;
const BUNDLE = { entries: 250, characters: 2 ** 18 };

/** A campaign at its head. Once shared, its history is never advanced: work goes on in a fork. */
export interface OpenCampaign extends CampaignRef {
  /** The last entry's link; none for a campaign that is being founded. */
  last?: Link;
  history: History;
}

export function headOf({ last }: { last?: Link }): Head {
  const { seq, hash } = last ?? EMPTY_HEAD;
  return { seq, hash };
}

/** Hashes that let a retry be known again: of the key with its sender, and of what was asked. */
export interface Retry {
  key: string;
  request: string;
}

/** A new entry. Only its sender gets the trace, which spares deciding it again to explain it but doubles its memory. */
export interface Entered extends Transition {
  readonly trace?: readonly TraceLine[];
}

export interface DraftDependencies {
  store: LedgerStore;
  diceKey: string;
  now: () => Date;
}

/** Entries that are decided and sealed but not yet stored, on top of a campaign's head. */
export class Draft {
  history: History;
  /** The latest entries. Any before them have been spilled. */
  readonly stored: StoredEntry[] = [];
  readonly spill: Spill;
  readonly entries: Entry[] = [];
  /** Of every entry, unless they have outgrown the draft's share of the heap. They only spare readers a fold. */
  transitions?: Transition[] = [];
  /** About how much heap `entries` take, and how much more `transitions` do. */
  private readonly bytes = { entries: 0, states: 0 };
  /** The seed that one entry commits to is the next one's, so it is made once. */
  private nextSeed?: [after: string, seed: string];
  private readonly byKey = new Map<string, Entry>();

  constructor(
    readonly base: OpenCampaign,
    private readonly dependencies: DraftDependencies,
  ) {
    const saved = sourceOf(dependencies.store, base.stream);
    this.spill = new Spill(saved, base.history.seq);
    const source = (): EntrySource => followedBy(this.spill, this.spill.seq, this.entries);
    this.history = base.history.fork({
      read: (after, upTo) => source().read(after, upTo),
      corrections: (after, upTo) => source().corrections(after, upTo),
      events: (after, upTo) => eventsIn(upTo <= base.history.seq ? saved : source(), after, upTo),
    });
  }

  get last(): Link | undefined {
    return this.entries.at(-1) ?? this.base.last;
  }

  get isFull(): boolean {
    return this.bytes.entries > MOST_DRAFTED;
  }

  /** An empty draft that follows this one, which is then free to be forgotten. */
  next(): Draft {
    // Its own history reads through it, and would keep it and every draft before it in memory.
    const history = this.history.fork(sourceOf(this.dependencies.store, this.base.stream));
    return new Draft({ ...this.base, last: linkOf(this.last!), history }, this.dependencies);
  }

  /**
   * Spills all but the last entry if the heap has had its share. They are then not found by their keys.
   * Only for work that has the draft to itself.
   */
  async makeRoom(): Promise<void> {
    if (this.spill.isEmpty && !this.isFull) return;
    while (this.stored.length > 1) {
      const oldest = this.stored.slice(0, Math.min(BUNDLE.entries, this.stored.length - 1));
      const bundle = firstWithin(oldest, BUNDLE.characters, ({ text }) => text.length);
      this.spill.add(bundle);
      for (const list of [this.stored, this.entries]) list.splice(0, bundle.length);
      await giveWay();
    }
    this.byKey.clear();
    this.bytes.entries = 0;
  }

  /** Every entry, a page at a time. */
  async *pages(): AsyncGenerator<readonly StoredEntry[]> {
    for (const page of this.spill.pages()) {
      yield page;
      await giveWay();
    }
    yield* inPagesToWrite(this.stored);
  }

  /** The entries, stored or drafted, that were sent with any of these keys. */
  async findByKeys(keys: readonly string[]): Promise<Map<string, Entry>> {
    const unknown = keys.filter((key) => !this.byKey.has(key));
    const rows =
      this.base.last && unknown.length > 0
        ? await this.dependencies.store.findByKeys(this.base.stream, unknown, this.base.last)
        : [];
    const found = [
      ...rows.map(({ text, seq }) => unseal(text, seq)),
      ...keys.flatMap((key) => this.byKey.get(key) ?? []),
    ];
    return new Map(found.map((entry) => [entry.body.key!, entry]));
  }

  found(founding: Founding, sender: Sender): Promise<Transition> {
    const request = { command: { type: CREATE_CAMPAIGN, data: founding as unknown as JsonObject } };
    return this.add(this.bodyOf(request, sender, { events: [campaignCreated(founding)], rolls: [], secret: false }));
  }

  /** Decides one command and adds its entry, or throws a `Refusal` and adds nothing. */
  async enter(sent: CommandRequest, sender: Sender, retry?: Partial<Retry>): Promise<Entered> {
    const request = withSecrecyInData(this.history.definition, sent);
    const last = this.last!;
    await this.checkRulesAreCurrent();
    const playedAt = request.playedAt && readPlayedAt(request.playedAt, this.history.state.campaign.timeZone);
    const seed = this.seedAfter(last.bodyHash);
    const decision = await decideLive(this.history, request, sender, (wanted) =>
      throwDice(wanted, seededDie(seed, request.nonce, wanted.name)),
    );
    const body = this.bodyOf(request, sender, decision);
    body.key = retry?.key;
    body.request = retry?.request;
    body.playedAt = playedAt;
    if (decision.rolls.some(({ source }) => source === 'ledger')) body.seed = seed;
    if (sha256(seed) !== last.nextSeedHash) body.resumed = true;
    const transition = await this.add(body);
    // A correction's trace mixes two rules, so it is explained from the stored entry, as it will be for later readers.
    return decision.replaces ? transition : { ...transition, trace: decision.trace };
  }

  /** Runs `work`, and takes back every entry that it added if it throws. */
  async wholly<T>(work: (draft: Draft) => Promise<T>): Promise<T> {
    const [history, count] = [this.history.fork(), this.entries.length];
    try {
      return await work(this);
    } catch (error) {
      for (const { body } of this.entries.splice(count)) if (body.key) this.byKey.delete(body.key);
      this.stored.length = count;
      this.transitions?.splice(count);
      this.spill.clear();
      this.history = history;
      throw error;
    }
  }

  /** The audit fails a version of the rules that goes back, so an older build must not play on after a newer one. */
  private async checkRulesAreCurrent(): Promise<void> {
    const { history } = this;
    const { rules } = (await history.entry(history.seq))!.body;
    if (rules > history.definition.ruleSet.version)
      throw new NewerFormat(`Entry ${history.seq} was played under version ${rules} of the rules`);
  }

  private seedAfter(bodyHash: string): string {
    if (this.nextSeed?.[0] !== bodyHash)
      this.nextSeed = [bodyHash, seedAfter(this.dependencies.diceKey, this.base.stream, bodyHash)];
    return this.nextSeed[1];
  }

  private bodyOf(
    { command, note, waive, nonce }: CommandRequest,
    { id, role }: Sender,
    { secret, rolls, setAside, events, replaces }: Decision,
  ): Body {
    return {
      salt: newSalt(),
      recordedAt: this.dependencies.now().toISOString(),
      rules: this.history.definition.ruleSet.version,
      actor: { id, role },
      command,
      note: note || undefined,
      secret: secret || undefined,
      waive,
      nonce,
      rolls,
      setAside,
      events,
      replaces,
    };
  }

  private async add(body: Body): Promise<Transition> {
    const stored = seal(body, this.last ?? EMPTY_HEAD, (bodyHash) => this.seedAfter(bodyHash));
    if (Buffer.byteLength(stored.text) >= MAX_ENTRY_BYTES) throw entryTooLarge();
    const transition = await this.history.advance(stored.entry);
    this.stored.push(stored);
    this.bytes.entries += stored.text.length * BYTES_PER_CHARACTER;
    this.bytes.states += transition.copied ?? 0;
    if (this.bytes.entries + this.bytes.states > MOST_DRAFTED) this.transitions = undefined;
    this.transitions?.push(transition);
    this.entries.push(stored.entry);
    if (body.key) this.byKey.set(body.key, stored.entry);
    return transition;
  }
}

function entryTooLarge(): Refusal {
  return new Refusal(
    'refused',
    'entry-too-large',
    msg('The entry would be larger than 1 MiB. Split the command into smaller ones.'),
  );
}
