import { Controller, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type Found,
  type List,
  type LoreDetail,
  LoreFilter,
  LoreMoment,
  type LoreName,
  type LoreView,
  type Page,
  SearchQuery,
  ThreadFilter,
  type ThreadView,
  NamesFilter,
} from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { withoutKnown } from '../http/runs.js';
import { GetLore, GetNames, GetThreads, ListLore, Search } from './lore.handlers.js';

@Controller()
export class LoreController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/lore')
  async list(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(LoreFilter) filter: LoreFilter,
  ): Promise<Page<LoreView>> {
    const { items, next } = await this.queries.execute(new ListLore(caller, campaign, filter));
    return { items, next: next ? nextPage(`/v1/campaigns/${campaign}/lore`, next) : null };
  }

  @Route('GET /v1/campaigns/{campaign}/lore/{lore}')
  get(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('lore') lore: string,
    @QueryOf(LoreMoment) moment: LoreMoment,
  ): Promise<LoreDetail> {
    return this.queries.execute(new GetLore(caller, campaign, { ...moment, lore }));
  }

  @Route('GET /v1/campaigns/{campaign}/names')
  async names(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(NamesFilter) { known, ...moment }: NamesFilter,
  ): Promise<List<LoreName>> {
    return withoutKnown(
      { items: await this.queries.execute(new GetNames(caller, campaign, moment)) },
      ['items'],
      known,
    );
  }

  @Route('GET /v1/campaigns/{campaign}/threads')
  async threads(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(ThreadFilter) filter: ThreadFilter,
  ): Promise<List<ThreadView>> {
    return { items: await this.queries.execute(new GetThreads(caller, campaign, filter)) };
  }

  @Route('GET /v1/campaigns/{campaign}/search')
  search(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(SearchQuery) { q = '' }: SearchQuery,
  ): Promise<Found> {
    return this.queries.execute(new Search(caller, campaign, q));
  }
}
