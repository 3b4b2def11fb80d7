import { Controller, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { AsOf, HistoryFilter, type HistoryItem, type Page, type Sheet, type Sheets } from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { GetHistory, GetSheets } from './sheets.handlers.js';

@Controller()
export class SheetsController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/characters')
  list(@Who() caller: Caller, @Param('campaign') campaign: string, @QueryOf(AsOf) { at }: AsOf): Promise<Sheets> {
    return this.queries.execute(new GetSheets(caller, campaign, { at }));
  }

  @Route('GET /v1/campaigns/{campaign}/characters/{character}')
  async get(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('character') character: string,
    @QueryOf(AsOf) { at }: AsOf,
  ): Promise<Sheet> {
    return (await this.queries.execute(new GetSheets(caller, campaign, { character, at }))).items[0]!;
  }

  @Route('GET /v1/campaigns/{campaign}/characters/{character}/history')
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
