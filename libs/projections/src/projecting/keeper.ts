import { History, NO_SNAPSHOTS } from '#campaign';
import { type CampaignHead, sourceOf } from '#ledger';
import { Advance, type Sources } from './advance.js';
import type { Checkpoints } from './checkpoints.js';
import type { SnapshotMender } from './mender.js';

const ROUND_MS = 60_000;

/** Finishes what a fault or a killed process left undone. A dashboard reads the tables, so no read of ours would. */
export class Keeper {
  private readonly closing = new AbortController();
  private timer?: NodeJS.Timeout;
  private working = Promise.resolve();

  constructor(
    private readonly sources: Sources,
    private readonly checkpoints: Checkpoints,
    private readonly mender: SnapshotMender,
    private readonly version: string,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Makes a round now, and one every minute. */
  start(): void {
    this.working = this.round()
      .catch((error: unknown) => this.report(error))
      .then(() => {
        if (!this.closing.signal.aborted) this.timer = setTimeout(() => this.start(), ROUND_MS).unref();
      });
  }

  async close(): Promise<void> {
    this.closing.abort();
    clearTimeout(this.timer);
    await this.working;
  }

  /** Throws away the read models of deleted campaigns, and gives the campaigns that there are. */
  async dropOrphans(): Promise<CampaignHead[]> {
    // In this order: a stream is projected only once it is a campaign, so a new one cannot pass for an orphan.
    const projected = await this.checkpoints.streams();
    const campaigns = await this.sources.store.list();
    for (const { stream } of campaigns) projected.delete(stream);
    for (const stream of projected) {
      await this.checkpoints.discardAll(stream);
      await this.sources.snapshots.removeAll(stream);
    }
    return campaigns;
  }

  private async round(): Promise<void> {
    for (const campaign of await this.dropOrphans()) {
      this.closing.signal.throwIfAborted();
      await this.catchUp(campaign).catch((error: unknown) => this.report(error));
    }
    await this.checkpoints.sweep(this.closing.signal);
  }

  /** Read models that are astray, or another version's, are left for the first read to remake. */
  private async catchUp(campaign: CampaignHead): Promise<void> {
    const { checkpoints, sources, version } = this;
    const { stream, head } = campaign;
    const live = (await checkpoints.live(stream)) ?? (await checkpoints.begin(campaign, version, 'live'));
    if (live?.version !== version || live.seq < 0) return;
    await this.mender.fillGaps(stream, Math.min(live.seq, head.seq));
    if (live.seq >= head.seq) return;
    const { definition } = await History.open(sources.games, sourceOf(sources.store, stream), NO_SNAPSHOTS, 1);
    await new Advance(sources, checkpoints, stream, definition).run(live, head.seq, () =>
      this.closing.signal.throwIfAborted(),
    );
  }

  private report(error: unknown): void {
    if (!this.closing.signal.aborted) this.onError(error);
  }
}
