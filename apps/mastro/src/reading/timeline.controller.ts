import { Controller, Get, Param } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiParam } from '@nestjs/swagger';
import type { DisputeView, List, Page, SceneView, SessionView, TimelineItem } from '#api';
import type { Caller } from '../access/caller.js';
import { nextPage, numberIn, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { INTEGER, itemsOf, pageOf, ref } from '../openapi/schema-parts.js';
import { TimelineFilter } from './filters.js';
import { GetDisputes, GetEntry, GetScene, GetSessions, GetTimeline } from './timeline.handlers.js';

@Controller('v1/campaigns/:campaign')
export class TimelineController {
  constructor(private readonly queries: QueryBus) {}

  @Get('timeline')
  @Route({
    access: 'member',
    summary: 'The entries, filtered and paged',
    query: TimelineFilter,
    answer: pageOf(ref('TimelineItem')),
  })
  async timeline(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(TimelineFilter) filter: TimelineFilter,
  ): Promise<Page<TimelineItem>> {
    const { items, next } = await this.queries.execute(new GetTimeline(caller, campaign, filter));
    return { items, next: next ? nextPage(`/v1/campaigns/${campaign}/timeline`, next) : null };
  }

  @Get('entries/:seq')
  @Route({ access: 'member', summary: 'One entry', answer: ref('TimelineItem') })
  @ApiParam({ name: 'seq', schema: INTEGER })
  entry(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('seq') seq: string): Promise<TimelineItem> {
    return this.queries.execute(new GetEntry(caller, campaign, numberIn(seq)));
  }

  @Get('sessions')
  @Route({ access: 'member', summary: 'The sessions, the running one included', answer: itemsOf(ref('Session')) })
  async sessions(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<SessionView>> {
    return { items: await this.queries.execute(new GetSessions(caller, campaign)) };
  }

  @Get('disputes')
  @Route({
    access: 'member',
    summary: 'The disputes, with their comments and rulings',
    answer: itemsOf(ref('Dispute')),
  })
  async disputes(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<DisputeView>> {
    return { items: await this.queries.execute(new GetDisputes(caller, campaign)) };
  }

  @Get('scene')
  @Route({
    access: 'member',
    summary: 'The round, the order, dice left and attacks that await a defence',
    answer: ref('Scene'),
  })
  scene(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<SceneView> {
    return this.queries.execute(new GetScene(caller, campaign));
  }
}
