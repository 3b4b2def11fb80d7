import { Controller, Get, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { CampaignView, CatalogueItem, Head, List, UnreadableCampaign } from '#api';
import { catalogueItem, NewCampaign, GameRegistry } from '#campaign';
import type { Caller } from '../access/caller.js';
import { JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { itemsOf, object, ref, TEXT } from '../openapi/schema-parts.js';
import { CreateCampaign, GetCampaign, ListCampaigns } from './campaigns.handlers.js';

@Controller('v1')
export class CampaignsController {
  private catalogue?: CatalogueItem[];

  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly games: GameRegistry,
  ) {}

  @Get('rulesets')
  @Route({
    access: 'member',
    summary: 'The games, with their commands, events, labels, sheets and frequent actions',
    answer: itemsOf(ref('RuleSet')),
  })
  rulesets(): List<CatalogueItem> {
    return { items: (this.catalogue ??= this.games.definitions.map(catalogueItem)) };
  }

  @Post('campaigns')
  @Route({
    access: 'owner',
    summary: 'Create a campaign',
    status: 201,
    body: NewCampaign,
    answer: object({ id: TEXT, head: ref('Head') }),
  })
  create(@Who() caller: Caller, @JsonBody() body: unknown): Promise<{ id: string; head: Head }> {
    return this.commands.execute(new CreateCampaign(caller, body));
  }

  @Get('campaigns')
  @Route({
    access: 'member',
    summary: 'The campaigns that this token may read',
    answer: itemsOf({ anyOf: [ref('Campaign'), ref('UnreadableCampaign')] }),
  })
  async list(@Who() caller: Caller): Promise<List<CampaignView | UnreadableCampaign>> {
    return { items: await this.queries.execute(new ListCampaigns(caller)) };
  }

  @Get('campaigns/:campaign')
  @Route({ access: 'member', summary: 'A campaign as it stands', answer: ref('Campaign') })
  get(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<CampaignView> {
    return this.queries.execute(new GetCampaign(caller, campaign));
  }
}
