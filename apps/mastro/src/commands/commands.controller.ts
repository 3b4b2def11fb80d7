import { Controller, Headers, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiHeader } from '@nestjs/swagger';
import type { Preview, TimelineItem } from '#api';
import { malformed } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { IdempotencyKey, JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { ref } from '../openapi/schema-parts.js';
import { PreviewCommand, SendCommand } from './commands.handlers.js';

function readIfMatch(header: string | undefined): number | undefined {
  if (header === undefined || header === '*') return undefined;
  const seq = /^(?:W\/)?("?)(\d{1,15})\1$/.exec(header)?.[2];
  if (seq !== undefined) return Number(seq);
  malformed('If-Match', {
    en: 'If-Match must be the seq of the latest entry, such as "12".',
    it: 'If-Match deve essere il numero dell’ultima voce, come "12".',
  });
}

@Controller('v1/campaigns/:campaign/commands')
export class CommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Post()
  @Route({
    access: 'member',
    summary: 'Send a command; its entry is durable when it is answered',
    status: 201,
    body: ref('Command'),
    answer: ref('TimelineItem'),
  })
  @ApiHeader({ name: 'idempotency-key', required: false, description: 'Makes a retry safe for ever.' })
  @ApiHeader({ name: 'if-match', required: false, description: 'The seq that must still be the head, such as "12".' })
  send(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @Headers() headers: Record<string, string | undefined>,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<TimelineItem> {
    const submission = { body, idempotencyKey, ifMatch: readIfMatch(headers['if-match']) };
    return this.commands.execute(new SendCommand(caller, campaign, submission));
  }

  @Post('preview')
  @Route({
    access: 'member',
    onlyReads: true,
    summary: 'The dice, odds and effects of a command, storing nothing',
    body: ref('Command'),
    answer: ref('Preview'),
  })
  preview(@Who() caller: Caller, @Param('campaign') campaign: string, @JsonBody() body: unknown): Promise<Preview> {
    return this.queries.execute(new PreviewCommand(caller, campaign, body));
  }
}
