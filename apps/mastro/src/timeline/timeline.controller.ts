import { Controller, Param, Query } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import {
  type DisputeView,
  type Home,
  type List,
  type Page,
  type SceneView,
  type SessionView,
  TimelineFilter,
  type TimelineItem,
} from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, numberIn, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { withoutKnown } from '../http/runs.js';
import { GetHome } from './home.handlers.js';
import { GetDisputes, GetEntry, GetScene, GetSessions, GetTimeline } from './timeline.handlers.js';

@Controller()
export class TimelineController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/timeline')
  async timeline(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(TimelineFilter) filter: TimelineFilter,
  ): Promise<Page<TimelineItem>> {
    const { items, next } = await this.queries.execute(new GetTimeline(caller, campaign, filter));
    return { items, next: next ? nextPage(`/v1/campaigns/${campaign}/timeline`, next) : null };
  }

  @Route('GET /v1/campaigns/{campaign}/entries/{seq}')
  entry(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('seq') seq: string): Promise<TimelineItem> {
    return this.queries.execute(new GetEntry(caller, campaign, numberIn(seq)));
  }

  @Route('GET /v1/campaigns/{campaign}/sessions')
  async sessions(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<SessionView>> {
    return { items: await this.queries.execute(new GetSessions(caller, campaign)) };
  }

  @Route('GET /v1/campaigns/{campaign}/home')
  home(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<Home> {
    return this.queries.execute(new GetHome(caller, campaign));
  }

  @Route('GET /v1/campaigns/{campaign}/disputes')
  async disputes(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<DisputeView>> {
    return { items: await this.queries.execute(new GetDisputes(caller, campaign)) };
  }

  @Route('GET /v1/campaigns/{campaign}/scene')
  async scene(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Query('known') known: unknown,
  ): Promise<SceneView> {
    const scene = await this.queries.execute(new GetScene(caller, campaign));
    // This route has always ignored parameters that it does not know, which QueryOf would refuse.
    return withoutKnown(scene, ['cast', 'onStage', 'unheardOf'], typeof known === 'string' ? known : undefined);
  }
}
