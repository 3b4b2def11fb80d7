import { Controller, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ItemsFilter, type Movement, type Page, type Purse, PurseFilter } from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { GetItemMovements, GetPurse } from './treasury.handlers.js';

@Controller()
export class TreasuryController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/treasury')
  async purse(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(PurseFilter) filter: PurseFilter,
  ): Promise<Purse> {
    const { before, ...purse } = await this.queries.execute(new GetPurse(caller, campaign, filter));
    return { ...purse, next: before ? nextPage(`/v1/campaigns/${campaign}/treasury`, { ...filter, before }) : null };
  }

  @Route('GET /v1/campaigns/{campaign}/treasury/items')
  async items(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(ItemsFilter) filter: ItemsFilter,
  ): Promise<Page<Movement>> {
    const { before, items } = await this.queries.execute(new GetItemMovements(caller, campaign, filter));
    return { items, next: before ? nextPage(`/v1/campaigns/${campaign}/treasury/items`, { ...filter, before }) : null };
  }
}
