import { Controller, Headers, Param, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { malformed } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { numberIn, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { Feeds } from './feeds.js';

@Controller()
export class FeedController {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly feeds: Feeds,
  ) {}

  @Route('GET /v1/campaigns/{campaign}/feed')
  async follow(
    @Who() caller: Caller,
    @Param('campaign') id: string,
    @Headers() headers: Record<string, string | undefined>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const campaign = await this.campaigns.current(id);
    const head = campaign.history.seq;
    const after = headers['last-event-id'] ? numberIn(headers['last-event-id']) : head;
    if (!(after <= head)) {
      malformed('Last-Event-ID', msg('Last-Event-ID must be a seq from 0 to {head}.', { head }));
    }
    this.feeds.checkRoomFor(caller);
    this.feeds.open(campaign, caller, after, reply.hijack().raw);
  }
}
