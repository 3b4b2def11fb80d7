import { Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type IssuedWebhook, type List, NewWebhook, WebhookChange, type WebhookTest, type WebhookView } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { IdempotencyKey, JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { AddWebhook, ChangeWebhook, ListWebhooks, RemoveWebhook, TestWebhook } from './webhooks.handlers.js';

@Controller()
export class WebhooksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /v1/campaigns/{campaign}/webhooks')
  async list(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<WebhookView>> {
    return { items: await this.queries.execute(new ListWebhooks(caller, campaign)) };
  }

  @Route('POST /v1/campaigns/{campaign}/webhooks')
  add(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<IssuedWebhook> {
    return this.commands.execute(new AddWebhook({ caller, campaign, body: check(NewWebhook, body), idempotencyKey }));
  }

  @Route('PATCH /v1/campaigns/{campaign}/webhooks/{id}')
  change(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('id') id: string,
    @JsonBody() body: unknown,
  ): Promise<WebhookView> {
    return this.commands.execute(new ChangeWebhook(caller, campaign, id, check(WebhookChange, body)));
  }

  @Route('POST /v1/campaigns/{campaign}/webhooks/{id}/test')
  test(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('id') id: string): Promise<WebhookTest> {
    return this.commands.execute(new TestWebhook(caller, campaign, id));
  }

  @Route('DELETE /v1/campaigns/{campaign}/webhooks/{id}')
  remove(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new RemoveWebhook(caller, campaign, id));
  }
}
