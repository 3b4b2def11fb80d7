import { Inject } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Verdict } from '#api';
import { type Served, verifyStored } from '#audit';
import { GameRegistry, type Snapshot } from '#campaign';
import { type CampaignHead, type Head, type LedgerStore, StoreUnavailable } from '#ledger';
import { Projector } from '#projections';
import { type OpenCampaign, Scribe } from '#scribe';
import { SnapshotStore } from '#store-sql';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { ArchiveWriter } from './archive-writer.js';
import { withHelper } from './audit-helper.js';
import type { Progress } from './progress.js';

export class VerifyCampaign extends CampaignQuery<
  Verdict,
  { receipts: Head[]; only?: 'entries'; progress?: Progress }
> {}

@QueryHandler(VerifyCampaign)
export class VerifyCampaignHandler implements IQueryHandler<VerifyCampaign> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly games: GameRegistry,
    private readonly archives: ArchiveWriter,
    private readonly scribe: Scribe,
    private readonly projector: Projector,
    private readonly snapshots: SnapshotStore,
  ) {}

  async execute({ caller: { reader }, campaign: id, params }: VerifyCampaign): Promise<Verdict> {
    const { receipts, only, progress } = params;
    const campaign = await this.archives.find(id);
    const onProgress = (done: number): void => progress?.(`Auditing ${id}`, done, campaign.head.seq);
    const served = only ? undefined : await this.servedOf(campaign, onProgress);
    const options = { games: this.games, reader, receipts, served, onProgress };
    const verdict = await withHelper(this.ledger, campaign, (helper) =>
      verifyStored(this.ledger, campaign, { ...options, helper }),
    );
    if (!verdict.ok) await this.archives.checkStillThere(campaign);
    return verdict;
  }

  private async servedOf(campaign: CampaignHead, onProgress: (seq: number) => void): Promise<Served> {
    const { ledger, projector, snapshots } = this;
    const { campaigns } = this.scribe;
    const { id, stream } = campaign;
    const latest = (): Promise<OpenCampaign> => campaigns.current(id);
    return {
      held: await this.heldState(campaign),
      snapshots: snapshots.of(stream),
      snapshotSeqs: await snapshots.seqs(stream),
      differingModels: async () => projector.differences(await latest(), onProgress, latest),
      mend: async () => {
        await ledger.reindex(await this.archives.find(id));
        await snapshots.removeAll(stream);
        campaigns.evict(id);
        await projector.rebuild(await this.archives.find(id));
      },
    };
  }

  /** Whatever keeps a campaign from opening must not keep it from being audited: the audit says what it is. */
  private async heldState(campaign: CampaignHead): Promise<Snapshot | undefined> {
    try {
      const { history } = await this.scribe.campaigns.at(campaign);
      return { seq: history.seq, state: history.state };
    } catch (error) {
      if (error instanceof StoreUnavailable) throw error;
      return undefined;
    }
  }
}
