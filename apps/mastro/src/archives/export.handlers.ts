import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Verdict } from '#api';
import { verifyStored } from '#audit';
import { GameRegistry } from '#campaign';
import type { Head } from '#ledger';
import { headOf } from '#scribe';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { Stores } from '../ledger/stores.js';
import { ArchiveText, type Text, WHOLE } from './archive-text.js';
import type { Progress } from './progress.js';

export class VerifyCampaign extends CampaignQuery<Verdict, { receipts: Head[]; progress?: Progress }> {}

@QueryHandler(VerifyCampaign)
export class VerifyCampaignHandler implements IQueryHandler<VerifyCampaign> {
  constructor(
    private readonly stores: Stores,
    private readonly games: GameRegistry,
    private readonly archives: ArchiveText,
  ) {}

  async execute({ caller: { reader }, campaign: id, asks: { receipts, progress } }: VerifyCampaign): Promise<Verdict> {
    const campaign = await this.archives.find(id);
    const onProgress = (done: number, total: number): void => progress?.(`Auditing ${id}`, done, total);
    const verdict = await verifyStored(this.stores.ledger, campaign, {
      games: this.games,
      reader,
      receipts,
      onProgress,
    });
    if (!verdict.ok) await this.archives.checkStillThere(campaign);
    return verdict;
  }
}

export class ExportCampaign extends CampaignQuery<{ head: Head; text: Text }, { progress?: Progress }> {}

@QueryHandler(ExportCampaign)
export class ExportCampaignHandler implements IQueryHandler<ExportCampaign> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly archives: ArchiveText,
  ) {}

  async execute({
    caller: { reader },
    campaign: id,
    asks: { progress },
  }: ExportCampaign): Promise<{ head: Head; text: Text }> {
    // A GM's archive needs no state, so even a campaign that this build cannot play can be taken out.
    if (reader.isGm) {
      const campaign = await this.archives.find(id);
      return { head: campaign.head, text: this.archives.archive(campaign, WHOLE, progress) };
    }
    const open = await this.campaigns.current(id);
    const [head, now] = [headOf(open), open.history.state];
    const campaign = { id, stream: open.stream, head };
    return {
      head,
      text: this.archives.archive(
        campaign,
        { isGm: false, isVisible: (entry) => reader.seesEntry(entry, now) },
        progress,
      ),
    };
  }
}
