import type { CampaignHead } from '#ledger';
import type { Checkpoints } from './checkpoints.js';
import { definitionOf, ProjectionRunner, type Sources } from './runner.js';
import type { SnapshotRepairer } from './snapshot-repairer.js';

const ROUND_MS = 60_000;

/**
 * Finishes what a fault or a killed process left undone. Dashboards query the SQL views directly, so no request would
 * trigger the catch-up.
 */
export class CatchUpJob {
  private readonly closing = new AbortController();
  private timer?: NodeJS.Timeout;
  private working = Promise.resolve();

  constructor(
    private readonly sources: Sources,
    private readonly checkpoints: Checkpoints,
    private readonly repairer: SnapshotRepairer,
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

  /** A projection that another build made, or that the ledger does not go on from, is left for the first read. */
  private async catchUp(campaign: CampaignHead): Promise<void> {
    const { checkpoints, sources } = this;
    const { stream, head } = campaign;
    const live = (await checkpoints.live(stream)) ?? (await checkpoints.begin(campaign, 'live'));
    if (live?.version !== checkpoints.build || live.seq < 0 || live.seq > head.seq) return;
    await this.repairer.fillGaps(stream, live.seq);
    if (live.seq === head.seq && live.models === checkpoints.currentModels) return;
    const definition = await definitionOf(sources, stream);
    const { signal } = this.closing;
    await new ProjectionRunner(sources, checkpoints, stream, definition, { signal }).run(live, head.seq);
  }

  private report(error: unknown): void {
    if (!this.closing.signal.aborted) this.onError(error);
  }
}
