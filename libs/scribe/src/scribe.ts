import { randomBytes, randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  type Founding,
  type GameDefinition,
  type GameRegistry,
  History,
  type Sender,
  type SnapshotSource,
  type Transition,
} from '#campaign';
import {
  EMPTY_HEAD,
  type Entry,
  HeadMoved,
  IdTaken,
  type LedgerStore,
  linkOf,
  sourceOf,
  StoreUnavailable,
} from '#ledger';
import { Refusal } from '#ruleset';
import { appendSurely } from './append.js';
import { Draft, type DraftDependencies, headOf, type OpenCampaign } from './draft.js';
import { msg } from './locales/index.js';
import { LongDraft, type LongWork } from './long-draft.js';
import { OpenCampaigns } from './open-campaigns.js';

/** How a long write gets the other processes to wait for it. */
export interface Leases {
  whenFree(campaign: string): Promise<void>;
  /** Gives how to release it, which must not throw. */
  take(campaign: string): Promise<() => Promise<void>>;
}

export interface ScribeOptions {
  leases?: Leases;
  store: LedgerStore;
  games: GameRegistry;
  diceKey: string;
  snapshotsOf: (stream: string) => SnapshotSource;
  /** Told of entries once they are durable. It only wakes readers, and must not throw. The next commit waits for it. */
  onAppended?: (
    campaign: OpenCampaign,
    entries: readonly Entry[],
    transitions?: readonly Transition[],
  ) => void | Promise<void>;
  now?: () => Date;
}

/** Adds entries to a draft. It may be run again on a newer head, so it must have no other effect. */
export type Work<T> = (draft: Draft) => Promise<T>;

/** A campaign that exists, or one to found. */
export type Target = { id: string } | { definition: GameDefinition; founding: Founding; sender: Sender };

interface Job {
  work: Work<unknown>;
  isLong: boolean;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

const MOST_IN_ONE_COMMIT = 128;
const MOST_CONFLICTS = 200;
const MOST_LONG_TRIES = 3;

export function idTaken(id: string): Refusal {
  return new Refusal('conflict', 'id-taken', msg('There is already a campaign {id}. Choose another id.', { id }));
}

/** The only writer of entries. Commands that wait for one campaign are decided in turn and committed together. */
export class Scribe {
  readonly campaigns: OpenCampaigns;
  private readonly dependencies: DraftDependencies;
  private readonly waiting = new Map<string, Job[]>();
  private readonly pauses = new Map<string, Promise<unknown>>();

  constructor(private readonly options: ScribeOptions) {
    const { store, games, diceKey, snapshotsOf, now = () => new Date() } = options;
    this.dependencies = { store, diceKey, now };
    this.campaigns = new OpenCampaigns(store, games, snapshotsOf);
  }

  /**
   * Resolves once all that `work` entered is durable. If it throws, nothing of it is stored. Long work has a draft to
   * itself, and once it has lost to another process, it makes the others wait.
   */
  write<T>(id: string, work: Work<T>, { isLong = false } = {}): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      const job = { work, isLong, resolve: resolve as Job['resolve'], reject };
      const queue = this.waiting.get(id);
      if (queue) queue.push(job);
      else void this.drain(id, [job]);
    });
  }

  /** Commands for the campaign wait here until `work` is over. A commit that is already under way still lands. */
  async pausing<T>(id: string, work: () => Promise<T>): Promise<T> {
    const working = work();
    const pause = Promise.allSettled([this.pauses.get(id), working]).then(() => {
      if (this.pauses.get(id) === pause) this.pauses.delete(id);
    });
    this.pauses.set(id, pause);
    return working;
  }

  /** Fills a fresh stream with entry 1 and whatever `work` adds, and only then claims the campaign's id. */
  async create<T>(definition: GameDefinition, founding: Founding, sender: Sender, work: Work<T>): Promise<T> {
    const { store } = this.dependencies;
    if (await store.find(founding.id)) throw idTaken(founding.id);
    const draft = await this.founded(definition, founding, sender, this.dependencies);
    const result = await work(draft);
    let head = EMPTY_HEAD;
    for await (const page of draft.pages()) {
      await appendSurely(store, draft.base.stream, head, page);
      head = page.at(-1)!.entry;
    }
    await this.claim(draft.base);
    await this.publish(draft);
    return result;
  }

  /**
   * `write` or `create` for more entries than memory should hold: still all or none. The campaign's commands wait
   * meanwhile. Readers are woken, but the entries' events are not published one by one.
   */
  async writeLong(target: Target, work: LongWork): Promise<OpenCampaign> {
    const { page } = await ('id' in target
      ? this.pausing(target.id, () => this.appendLong(target.id, work))
      : this.createLong(
          await this.founded(target.definition, target.founding, target.sender, this.dependencies),
          work,
        ));
    return this.publish(page);
  }

  /** A draft that is never stored, with dice that tell nothing of the real ones. */
  async rehearsal(of: Target): Promise<Draft> {
    const dependencies = { ...this.dependencies, diceKey: randomBytes(32).toString('hex') };
    return 'id' in of
      ? new Draft(await this.campaigns.current(of.id), dependencies)
      : this.founded(of.definition, of.founding, of.sender, dependencies);
  }

  private async claim(campaign: OpenCampaign): Promise<void> {
    const { store } = this.dependencies;
    try {
      await store.claim([campaign]);
    } catch (error) {
      if (!(error instanceof IdTaken)) throw error;
      await store.remove(campaign);
      throw idTaken(campaign.id);
    }
  }

  private async createLong(first: Draft, work: LongWork): Promise<LongDraft> {
    const { store } = this.dependencies;
    const draft = new LongDraft(first);
    try {
      for await (const page of draft.pages(work))
        await appendSurely(store, first.base.stream, headOf(draft.page.base), page);
    } catch (error) {
      await store.remove(first.base).catch(() => undefined);
      throw error;
    }
    await this.claim(first.base);
    return draft;
  }

  private async appendLong(id: string, work: LongWork): Promise<LongDraft> {
    for (let tries = 0; tries < MOST_LONG_TRIES; tries++) {
      const campaign = await this.campaigns.current(id);
      const draft = new LongDraft(new Draft(campaign, this.dependencies));
      try {
        await this.dependencies.store.appendPages(campaign.stream, headOf(campaign), draft.pages(work));
        return draft;
      } catch (error) {
        if (!(error instanceof HeadMoved)) throw error;
      }
    }
    throw new StoreUnavailable('The campaign is being played meanwhile. Try again when it is quiet.');
  }

  private async founded(
    definition: GameDefinition,
    founding: Founding,
    sender: Sender,
    dependencies: DraftDependencies,
  ): Promise<Draft> {
    const stream = randomUUID();
    const history = new History(definition, sourceOf(dependencies.store, stream), this.options.snapshotsOf(stream));
    const draft = new Draft({ id: founding.id, stream, history }, dependencies);
    await draft.found(founding, sender);
    return draft;
  }

  private async drain(id: string, queue: Job[]): Promise<void> {
    this.waiting.set(id, queue);
    while (queue.length > 0) {
      // Requests that have already arrived get into this commit.
      await nextTurn();
      while (this.pauses.has(id)) await this.pauses.get(id);
      const long = queue.slice(0, MOST_IN_ONE_COMMIT).findIndex(({ isLong }) => isLong);
      const jobs = queue.splice(0, long < 0 ? MOST_IN_ONE_COMMIT : Math.max(1, long));
      await this.commit(id, jobs).then(
        (answers) => answers.forEach((answer) => answer()),
        (error: unknown) => jobs.forEach(({ reject }) => reject(error)),
      );
    }
    this.waiting.delete(id);
  }

  /** Another server may have written meanwhile. So refusals, like entries, are answered only once the head is confirmed. */
  private async commit(id: string, jobs: readonly Job[]): Promise<(() => void)[]> {
    const { leases } = this.options;
    const isLong = jobs[0]!.isLong;
    let release: (() => Promise<void>) | undefined;
    try {
      for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
        if (isLong && conflicts > 0) release ??= await leases?.take(id);
        else await leases?.whenFree(id);
        const cached = conflicts === 0 && !isLong ? this.campaigns.cached(id) : undefined;
        const campaign = cached ?? (await this.campaigns.current(id));
        const draft = new Draft(campaign, this.dependencies);
        const answers: (() => void)[] = [];
        for (const { work, resolve, reject } of jobs) {
          await draft.wholly(work).then(
            (result) => answers.push(() => resolve(result)),
            (error: unknown) => answers.push(() => reject(error)),
          );
        }
        const stands =
          draft.stored.length > 0
            ? await this.tryAppend(draft)
            : (await this.campaigns.current(id)).last?.hash === campaign.last?.hash;
        if (stands) return answers;
      }
    } finally {
      await release?.();
    }
    throw new StoreUnavailable('Other servers keep writing to this campaign first. Try again with the same key.');
  }

  private async tryAppend(draft: Draft): Promise<boolean> {
    const { store } = this.dependencies;
    try {
      if (draft.spill.isEmpty) await appendSurely(store, draft.base.stream, draft.base.last!, draft.stored);
      else await store.appendPages(draft.base.stream, draft.base.last!, draft.pages());
    } catch (error) {
      if (error instanceof HeadMoved) return false;
      throw error;
    }
    await this.publish(draft);
    return true;
  }

  private async publish(draft: Draft): Promise<OpenCampaign> {
    const { base, last, history, entries, transitions, spill } = draft;
    const campaign = {
      id: base.id,
      stream: base.stream,
      last: linkOf(last!),
      history: history.fork(sourceOf(this.dependencies.store, base.stream)),
    };
    this.campaigns.keep(campaign);
    await this.options.onAppended?.(campaign, spill.isEmpty ? entries : [], transitions);
    return campaign;
  }
}
