import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { Home } from '#api';
import { Reader, viewSheets } from '#campaign';
import { ReadModels } from '#projections';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { EntryViews } from './entry-views.js';

const SHOWN = { threads: 6, met: 5 };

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
    const lore = await this.readModels.lore(campaign, caller.reader);
    const open = lore.threads({ status: 'open', order: 'untouched' });
    const { definition, state } = campaign.history;
    return {
      ...sessions,
      threads: open.slice(-SHOWN.threads).reverse(),
      openThreads: open.length,
      met: await lore.metLately(SHOWN.met),
      party: viewSheets(definition, state, Reader.table())
        .filter(({ retired }) => !retired)
        .map(({ id, name, money, conditions }) => ({ id, name, money, conditions })),
      lastScene: await this.views.of(campaign, lastScene, caller.reader),
      starred: await this.views.of(campaign, starred, caller.reader),
    };
  }
}
