import { Controller, Get, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { HistoryItem, List, Page, Sheet } from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { itemsOf, pageOf, ref } from '../openapi/schema-parts.js';
import { AsOf, HistoryFilter } from './filters.js';
import { GetHistory, GetSheets } from './sheets.handlers.js';

@Controller('v1/campaigns/:campaign/characters')
export class SheetsController {
  constructor(private readonly queries: QueryBus) {}

  @Get()
  @Route({
    access: 'member',
    summary: 'The sheets, now or as of any entry',
    query: AsOf,
    answer: itemsOf(ref('Sheet')),
  })
  async list(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(AsOf) { at }: AsOf,
  ): Promise<List<Sheet>> {
    return { items: await this.queries.execute(new GetSheets(caller, campaign, { at })) };
  }

  @Get(':character')
  @Route({ access: 'member', summary: 'One sheet, now or as of any entry', query: AsOf, answer: ref('Sheet') })
  async get(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('character') character: string,
    @QueryOf(AsOf) { at }: AsOf,
  ): Promise<Sheet> {
    return (await this.queries.execute(new GetSheets(caller, campaign, { character, at })))[0]!;
  }

  @Get(':character/history')
  @Route({
    access: 'member',
    summary: 'Every change to a figure, oldest first',
    query: HistoryFilter,
    answer: pageOf(ref('HistoryItem')),
  })
  async history(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('character') character: string,
    @QueryOf(HistoryFilter) filter: HistoryFilter,
  ): Promise<Page<HistoryItem>> {
    const { items, more } = await this.queries.execute(new GetHistory(caller, campaign, { ...filter, character }));
    const path = `/v1/campaigns/${campaign}/characters/${character}/history`;
    return { items, next: more ? nextPage(path, { ...filter, after: items.at(-1)?.seq }) : null };
  }
}
