import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Home } from '#api';
import { ReadModels } from '#projections';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { EntryViews } from './entry-views.js';

export class GetHome extends CampaignQuery<Home> {}

@QueryHandler(GetHome)
export class GetHomeHandler implements IQueryHandler<GetHome> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
    private readonly views: EntryViews,
  ) {}

  async execute({ caller, campaign: id }: GetHome): Promise<Home> {
    const campaign = await this.campaigns.projected(id, caller);
    const { lastScene, starred, ...sessions } = await this.readModels.home(campaign, caller.reader, caller.characters);
    return {
      ...sessions,
      lastScene: await this.views.of(campaign, lastScene, caller.reader),
      starred: await this.views.of(campaign, starred, caller.reader),
    };
  }
}
