import { Inject } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { type ItemsFilter, PAGE_SIZE, type PurseFilter } from '#api';
import { viewSheet } from '#campaign';
import { Treasury } from '#projections';
import { PARTY } from '#ruleset';
import type { Database } from '#store-sql';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns, checkEntryExists } from '../ledger/campaigns.js';
import { DATABASE } from '../storage/injection-tokens.js';

type PursePage = Awaited<ReturnType<Treasury['purse']>>;
type ItemsPage = Awaited<ReturnType<Treasury['items']>>;

export class GetPurse extends CampaignQuery<PursePage, PurseFilter> {}

@QueryHandler(GetPurse)
export class GetPurseHandler implements IQueryHandler<GetPurse> {
  constructor(
    private readonly campaigns: Campaigns,
    @Inject(DATABASE) private readonly database: Database,
  ) {}

  async execute({ caller, campaign: id, params }: GetPurse): Promise<PursePage> {
    const campaign = await this.campaigns.projected(id, caller);
    const { history, stream } = campaign;
    const { holder = PARTY, at = history.seq, before, limit = PAGE_SIZE } = params;
    checkEntryExists(campaign, at, 'refused');
    const state = await history.stateSeenAt(at);
    const { money } = holder === PARTY ? state.party : viewSheet(history.definition, state, holder, caller.reader);
    return new Treasury(this.database, stream, caller.reader).purse({ holder, at, before, limit }, money);
  }
}

export class GetItemMovements extends CampaignQuery<ItemsPage, ItemsFilter> {}

@QueryHandler(GetItemMovements)
export class GetItemMovementsHandler implements IQueryHandler<GetItemMovements> {
  constructor(
    private readonly campaigns: Campaigns,
    @Inject(DATABASE) private readonly database: Database,
  ) {}

  async execute({ caller, campaign: id, params }: GetItemMovements): Promise<ItemsPage> {
    const campaign = await this.campaigns.projected(id, caller);
    const { holder = PARTY, at = campaign.history.seq, before, limit = PAGE_SIZE, item } = params;
    checkEntryExists(campaign, at, 'refused');
    return new Treasury(this.database, campaign.stream, caller.reader).items({ holder, at, before, limit }, item);
  }
}
