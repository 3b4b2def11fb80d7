import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { type HistoryFilter, type HistoryItem, PAGE_SIZE, type Sheets } from '#api';
import { pacedSheets, viewSheet } from '#campaign';
import { ReadModels } from '#projections';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns, checkEntryExists } from '../ledger/campaigns.js';

/** Every sheet that the caller may read, or one character's. */
export class GetSheets extends CampaignQuery<Sheets, { character?: string; at?: number }> {}

@QueryHandler(GetSheets)
export class GetSheetsHandler implements IQueryHandler<GetSheets> {
  constructor(private readonly campaigns: Campaigns) {}

  async execute({ caller, campaign: id, params: { character, at } }: GetSheets): Promise<Sheets> {
    const campaign = await (at === undefined
      ? this.campaigns.current(id, caller)
      : this.campaigns.projected(id, caller));
    if (at !== undefined) checkEntryExists(campaign, at, 'refused');
    const { history } = campaign;
    const state = at === undefined ? history.state : await history.stateSeenAt(at);
    const items =
      character === undefined
        ? await pacedSheets(history.definition, state, caller.reader)
        : [viewSheet(history.definition, state, character, caller.reader)];
    return { items, party: state.party as unknown as Sheets['party'] };
  }
}

export class GetHistory extends CampaignQuery<
  { items: HistoryItem[]; more: boolean },
  HistoryFilter & { character: string }
> {}

@QueryHandler(GetHistory)
export class GetHistoryHandler implements IQueryHandler<GetHistory> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign: id, params }: GetHistory): Promise<{ items: HistoryItem[]; more: boolean }> {
    const campaign = await this.campaigns.projected(id, caller);
    const { character, field, after, limit = PAGE_SIZE } = params;
    viewSheet(campaign.history.definition, campaign.history.state, character, caller.reader);
    return this.readModels.history(campaign, caller.reader, character, { field, after, limit });
  }
}
