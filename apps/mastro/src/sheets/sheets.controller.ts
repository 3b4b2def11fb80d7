import { Controller, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { AsOf, HistoryFilter, type HistoryItem, type Page, type Sheet, type Sheets, SheetsFilter } from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { withoutKnown } from '../http/runs.js';
import { GetHistory, GetSheets } from './sheets.handlers.js';

@Controller()
export class SheetsController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/characters')
  async list(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(SheetsFilter) { at, known }: SheetsFilter,
  ): Promise<Sheets> {
    return withoutKnown(await this.queries.execute(new GetSheets(caller, campaign, { at })), ['items'], known);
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
