import { Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { CampaignView, CatalogueItem, Head, List, ListedCampaign, UnreadableCampaign } from '#api';
import { catalogueItem, GameRegistry } from '#campaign';
import type { Caller } from '../access/caller.js';
import { JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { CreateCampaign, GetCampaign, ListCampaigns } from './campaigns.handlers.js';

@Controller()
export class CampaignsController {
  private catalogue?: CatalogueItem[];

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly games: GameRegistry,
  ) {}

  @Route('GET /v1/rulesets')
  rulesets(): List<CatalogueItem> {
    return { items: (this.catalogue ??= this.games.definitions.map((each) => catalogueItem(each))) };
  }

  @Route('GET /v1/campaigns/{campaign}/ruleset')
  async ruleset(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<CatalogueItem> {
    const { ruleset, settings } = await this.queries.execute(new GetCampaign(caller, campaign));
    return catalogueItem(this.games.open(ruleset), settings);
  }

  @Route('POST /v1/campaigns')
  create(@Who() caller: Caller, @JsonBody() body: unknown): Promise<{ id: string; head: Head }> {
    return this.commands.execute(new CreateCampaign(caller, body));
  }

  @Route('GET /v1/campaigns')
  async list(@Who() caller: Caller): Promise<List<ListedCampaign | UnreadableCampaign>> {
    return { items: await this.queries.execute(new ListCampaigns(caller)) };
  }

  @Route('GET /v1/campaigns/{campaign}')
  get(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<CampaignView> {
    return this.queries.execute(new GetCampaign(caller, campaign));
  }
}
