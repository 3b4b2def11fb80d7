import { Mutex, Semaphore } from 'async-mutex';
import { type Transition, weightWithStates } from '#campaign';
import { type CampaignHead, type CampaignRef, StoreUnavailable } from '#ledger';
import { Refusal } from '#ruleset';
import { HEAP_BYTES, noSuchCampaign, type OpenCampaign } from '#scribe';
import { isDiskFault } from '#store-sql';
import { CatchUpJob } from './projecting/catch-up-job.js';
import { type Checkpoint, Checkpoints } from './projecting/checkpoints.js';
import { type Difference, ProjectionComparer } from './projecting/comparer.js';
import { definitionOf, ProjectionRunner, type Sources } from './projecting/runner.js';
import { SnapshotRepairer } from './projecting/snapshot-repairer.js';

export interface ProjectorOptions extends Sources {
  /** Told of failures in work that nobody waits for. The next read tries that work again. */
  onError: (error: unknown) => void;
}

/** What is known to be waiting for one campaign. */
interface Backlog {
  campaign: OpenCampaign;
  /** The entries up to here are projected, as far as is known. */
  done: number;
  transitions: Map<number, Transition>;
  /** Of `transitions`. */
  weight: number;
  lock: Mutex;
  timer?: NodeJS.Timeout;
  /** Why the last attempt failed. */
  failure?: unknown;
}

/** How long appends gather before they are projected, unless a read asks for them sooner. */
const GATHER_MS = 100;
/** How many campaigns are projected in the background at once. More would crowd commands out of the database. */
const BACKGROUND_AT_ONCE = 2;
const MOST_TRANSITIONS_KEPT = 2000;
/** For all campaigns together. What is not kept is read again from the store. */
const MOST_BYTES_KEPT = HEAP_BYTES / 32;

/** Keeps the read models and snapshots up with the ledger. Any number of processes may do so at once. */
export class Projector {
  readonly catchUpJob: CatchUpJob;
  private readonly checkpoints: Checkpoints;
  private readonly comparer: ProjectionComparer;
  private readonly repairer: SnapshotRepairer;
  private readonly backlogs = new Map<string, Backlog>();
  /** Work that nobody waits for. It may outlive its backlog, and must not outlive the database. */
  private readonly background = new Set<Promise<void>>();
  private readonly backgroundSlots = new Semaphore(BACKGROUND_AT_ONCE);
  private isClosed = false;

  constructor(private readonly options: ProjectorOptions) {
    this.checkpoints = new Checkpoints(options.database, options.snapshots.build);
    this.comparer = new ProjectionComparer(options, this.checkpoints);
    this.repairer = new SnapshotRepairer(options, options.onError);
    this.catchUpJob = new CatchUpJob(options, this.checkpoints, this.repairer, options.onError);
  }

  /** A hint that entries were appended. Nothing depends on it. */
  wake(campaign: OpenCampaign, transitions: readonly Transition[] = []): void {
    if (this.isClosed) return;
    const backlog = this.backlogOf(campaign, campaign.history.seq - transitions.length);
    let room = MOST_BYTES_KEPT;
    for (const { weight } of this.backlogs.values()) room -= weight;
    for (const transition of transitions) {
      const weight = weightWithStates(transition);
      room -= weight;
      if (room < 0 || backlog.transitions.size >= MOST_TRANSITIONS_KEPT) break;
      backlog.transitions.set(transition.entry.seq, transition);
      backlog.weight += weight;
    }
    backlog.timer ??= setTimeout(() => this.runInBackground(backlog), GATHER_MS).unref();
  }

  /** Resolves once the read models hold every entry up to the campaign's head. */
  async caughtUp(campaign: OpenCampaign): Promise<void> {
    const checkpoint = await this.checkpoints.live(campaign.stream);
    const isAtHead = checkpoint?.seq === campaign.history.seq && checkpoint.models === this.checkpoints.currentModels;
    if (isAtHead && (await this.isUsable(checkpoint, campaign))) return;
    const catchUp = (): Promise<void> => this.catchUp(this.backlogOf(campaign, checkpoint?.seq ?? 0), campaign);
    try {
      await catchUp();
    } catch (error) {
      // On a full disk the rows are made in memory, so that the table can still read.
      if (!isDiskFault(error) || !(await this.options.database.bufferWrites())) throw error;
      await catchUp();
    }
  }

  /** The last entry that a campaign's read models hold. */
  async reached({ stream }: CampaignRef): Promise<number> {
    return (await this.checkpoints.live(stream))?.seq ?? 0;
  }

  /** Tries again the projections that have failed, and says why if one still does. It names no campaign. */
  async problem(): Promise<string | undefined> {
    for (const backlog of [...this.backlogs.values()].filter(({ failure }) => failure)) {
      // Any other failure would come again, perhaps only after long work.
      if (backlog.failure instanceof StoreUnavailable && !backlog.lock.isLocked())
        await this.catchUp(backlog, backlog.campaign).catch(() => undefined);
      const { failure } = backlog;
      if (!failure || failure instanceof Refusal) continue;
      const cause = failure instanceof StoreUnavailable ? failure.message : 'The server’s log says why.';
      return `Reports and search are behind the entries. ${cause}`;
    }
    return undefined;
  }

  /** Makes a campaign's snapshots and read models again. Readers keep the old rows until the new ones are whole. */
  async rebuild(campaign: CampaignHead, onProgress?: (seq: number) => void): Promise<void> {
    const { stream } = campaign;
    const definition = await definitionOf(this.options, stream);
    const options = { replacesSnapshots: true, onProgress };
    const runner = new ProjectionRunner(this.options, this.checkpoints, stream, definition, options);
    let draft = (await this.checkpoints.begin(campaign, 'draft'))!;
    for (let upTo = campaign.head.seq; ;) {
      const reached = await runner.run(draft, upTo);
      if (typeof reached === 'string' || (await this.checkpoints.promote(stream, reached)) !== 'behind') break;
      draft = reached;
      const live = await this.checkpoints.live(stream);
      upTo = (await this.headOf(campaign)).seq;
      if (live && live.seq > upTo) await this.checkpoints.discard(live);
    }
    await this.checkpoints.sweep();
  }

  /**
   * Projects a campaign afresh, and gives the read models whose live rows differ. Throwing from `onProgress` stops it.
   * `latest` opens the campaign again, if it may be played meanwhile.
   */
  differences(
    campaign: OpenCampaign,
    onProgress?: (seq: number) => void,
    latest = (): Promise<OpenCampaign> => Promise.resolve(campaign),
  ): Promise<Difference[]> {
    return this.comparer.compare(campaign, async () => this.caughtUp(await latest()), onProgress);
  }

  /** Throws away the read models and snapshots of a campaign that is gone. */
  async forget(stream: string): Promise<void> {
    const backlog = this.backlogs.get(stream);
    clearTimeout(backlog?.timer);
    this.backlogs.delete(stream);
    await backlog?.lock.waitForUnlock();
    await this.checkpoints.discardAll(stream);
    await this.options.snapshots.removeAll(stream);
    await this.checkpoints.sweep();
  }

  /** How many entries are known to be waiting. */
  lag(): number {
    return [...this.backlogs.values()].reduce(
      (sum, { campaign, done }) => sum + Math.max(0, campaign.history.seq - done),
      0,
    );
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([this.catchUpJob.close(), this.repairer.close()]);
    for (const backlog of this.backlogs.values()) this.runInBackground(backlog);
    await Promise.all(this.background);
  }

  private backlogOf(campaign: OpenCampaign, done: number): Backlog {
    const backlog = this.backlogs.get(campaign.stream) ?? {
      campaign,
      done,
      transitions: new Map(),
      weight: 0,
      lock: new Mutex(),
    };
    if (campaign.history.seq > backlog.campaign.history.seq) backlog.campaign = campaign;
    this.backlogs.set(campaign.stream, backlog);
    return backlog;
  }

  private runInBackground(backlog: Backlog): void {
    clearTimeout(backlog.timer);
    const work = this.backgroundSlots
      .runExclusive(() => {
        backlog.timer = undefined;
        return this.catchUp(backlog, backlog.campaign);
      })
      .catch((error: unknown) => {
        if (!(error instanceof Refusal)) this.options.onError(error);
      })
      .finally(() => this.background.delete(work));
    this.background.add(work);
  }

  private async catchUp(backlog: Backlog, campaign: OpenCampaign): Promise<void> {
    let isOver = false;
    try {
      await backlog.lock.runExclusive(() => this.projectToHead(backlog, campaign));
      backlog.failure = undefined;
      isOver = backlog.done >= backlog.campaign.history.seq;
    } catch (error) {
      backlog.transitions.clear();
      backlog.weight = 0;
      backlog.failure = error;
      isOver = error instanceof Refusal;
      throw error;
    } finally {
      if (isOver && this.backlogs.get(campaign.stream) === backlog) {
        clearTimeout(backlog.timer);
        this.backlogs.delete(campaign.stream);
      }
    }
  }

  private async projectToHead(backlog: Backlog, campaign: OpenCampaign): Promise<void> {
    const { stream, history } = campaign;
    const onProgress = (seq: number): void => {
      backlog.done = seq;
      for (const [kept, transition] of backlog.transitions)
        if (kept <= seq && backlog.transitions.delete(kept)) backlog.weight -= weightWithStates(transition);
    };
    const options = { known: backlog.transitions, onProgress };
    const runner = new ProjectionRunner(this.options, this.checkpoints, stream, history.definition, options);
    for (;;) {
      const checkpoint = await this.checkpoints.live(stream);
      if (!checkpoint) {
        await this.headOf(campaign);
        await this.checkpoints.begin(campaign, 'live');
        continue;
      }
      const isUsable = await this.isUsable(checkpoint, backlog.campaign);
      const reached = isUsable ? await runner.run(checkpoint, history.seq) : 'diverged';
      if (typeof reached !== 'string') return onProgress(reached.seq);
      if (reached === 'diverged') {
        await this.checkpoints.discard(checkpoint);
        await this.options.snapshots.removeBetween(stream, 0);
        await this.checkpoints.sweep();
      }
    }
  }

  /** Whether this build made it, on this ledger's chain. One that is behind is checked by the entry that follows it. */
  private async isUsable({ version, seq, hash }: Checkpoint, campaign: OpenCampaign): Promise<boolean> {
    const { history, last } = campaign;
    if (version !== this.checkpoints.build || seq < 0) return false;
    if (seq <= history.seq) return seq < history.seq || hash === last?.hash;
    return seq <= (await this.headOf(campaign)).seq;
  }

  private async headOf({ id, stream }: CampaignRef): Promise<CampaignHead['head']> {
    const found = await this.options.store.find(id);
    if (found?.stream !== stream) throw noSuchCampaign(id);
    return found.head;
  }
}
