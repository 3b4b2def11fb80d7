import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Reader } from '#campaign';
import type { CampaignHead, Head } from '#ledger';
import { headOf } from '#scribe';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { ArchiveWriter, type TextChunks, type View, WHOLE } from './archive-writer.js';
import type { Progress } from './progress.js';

type CampaignInView = View & { campaign: CampaignHead };

export class ExportCampaign extends CampaignQuery<{ head: Head; text: TextChunks }, { progress?: Progress }> {}

@QueryHandler(ExportCampaign)
export class ExportCampaignHandler implements IQueryHandler<ExportCampaign> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly archives: ArchiveWriter,
  ) {}

  async execute({
    caller: { reader },
    campaign: id,
    params: { progress },
  }: ExportCampaign): Promise<{ head: Head; text: TextChunks }> {
    const view = await reader.pick({ gm: () => this.whole(id), table: () => this.redacted(id, reader) })();
    return { head: view.campaign.head, text: this.archives.archive(view.campaign, view, progress) };
  }

  /** It needs no state, so even a campaign that this build cannot play can be exported. */
  private async whole(id: string): Promise<CampaignInView> {
    return { ...WHOLE, campaign: await this.archives.find(id) };
  }

  private async redacted(id: string, reader: Reader): Promise<CampaignInView> {
    const open = await this.campaigns.current(id);
    const { state } = open.history;
    return {
      campaign: { id, stream: open.stream, head: headOf(open) },
      withCharacters: false,
      isVisible: (entry) => reader.seesEntry(entry, state),
    };
  }
}
