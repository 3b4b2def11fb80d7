import { Injectable } from '@nestjs/common';
import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import {
  type Found,
  type LoreDetail,
  type LoreFilter,
  type LoreMoment,
  type LoreName,
  type LoreView,
  PAGE_SIZE,
  type ThreadFilter,
  type ThreadView,
} from '#api';
import { Reader } from '#campaign';
import { type LoreReading, ReadModels } from '#projections';
import { Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns, checkEntryExists } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';

/** Opens a campaign's lore at the moment, and in the view, that a query asks for. */
@Injectable()
export class LoreReadings {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async of({ caller, campaign: id, params: { at, view } }: CampaignQuery<unknown, LoreMoment>): Promise<LoreReading> {
    const campaign = await this.campaigns.projected(id, caller);
    if (at !== undefined) checkEntryExists(campaign, at, 'refused');
    return this.readModels.lore(campaign, view ? Reader.table(caller.reader.language) : caller.reader, at);
  }
}

interface LoreList {
  items: LoreView[];
  /** The filter for the page that follows. */
  next?: LoreFilter;
}

export class ListLore extends CampaignQuery<LoreList, LoreFilter> {}

@QueryHandler(ListLore)
export class ListLoreHandler implements IQueryHandler<ListLore> {
  constructor(private readonly readings: LoreReadings) {}

  async execute(query: ListLore): Promise<LoreList> {
    const { kind, pages, skip = 0, limit = PAGE_SIZE } = query.params;
    const reading = await this.readings.of(query);
    const collator = new Intl.Collator(query.caller.reader.language);
    const listed = reading.book.pages
      .filter((page) => (page.isWritten || pages === 'all') && page.kind === (kind ?? page.kind))
      .sort((one, other) => collator.compare(one.name, other.name));
    const items: LoreView[] = [];
    for (const page of listed.slice(skip, skip + limit)) items.push(await reading.view(page));
    return { items, next: listed.length > skip + limit ? { ...query.params, skip: skip + limit } : undefined };
  }
}

export class GetLore extends CampaignQuery<LoreDetail, LoreMoment & { lore: string }> {}

@QueryHandler(GetLore)
export class GetLoreHandler implements IQueryHandler<GetLore> {
  constructor(private readonly readings: LoreReadings) {}

  async execute(query: GetLore): Promise<LoreDetail> {
    const reading = await this.readings.of(query);
    const page = reading.book.page(query.params.lore);
    if (page) return reading.detail(page);
    // The same for a secret page as for none, and with no near miss.
    throw new Refusal('missing', 'no-such-lore', msg('There is no such page.'));
  }
}

export class GetNames extends CampaignQuery<LoreName[], LoreMoment> {}

@QueryHandler(GetNames)
export class GetNamesHandler implements IQueryHandler<GetNames> {
  constructor(private readonly readings: LoreReadings) {}

  async execute(query: GetNames): Promise<LoreName[]> {
    return (await this.readings.of(query)).names();
  }
}

export class GetThreads extends CampaignQuery<ThreadView[], ThreadFilter> {}

@QueryHandler(GetThreads)
export class GetThreadsHandler implements IQueryHandler<GetThreads> {
  constructor(private readonly readings: LoreReadings) {}

  async execute(query: GetThreads): Promise<ThreadView[]> {
    return (await this.readings.of(query)).threads(query.params);
  }
}

export class Search extends CampaignQuery<Found, string> {}

@QueryHandler(Search)
export class SearchHandler implements IQueryHandler<Search> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign, params: q }: Search): Promise<Found> {
    return this.readModels.search(await this.campaigns.projected(campaign, caller), caller.reader, q);
  }
}
