import { Controller, Headers, Param } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Preview, TimelineItem } from '#api';
import { malformed } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { IdempotencyKey, JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { msg } from '../locales/index.js';
import { PreviewCommand, SendCommand } from './commands.handlers.js';

/** The seqs that the head may be, or nothing if it may be any. A tag that is no seq can never match. */
function readIfMatch(header: string | undefined): number[] | undefined {
  const tags = header?.split(',').map((tag) => tag.trim());
  if (!tags || tags.includes('*')) return undefined;
  const seqs = tags.flatMap((tag) => /^(?:W\/)?("?)(\d{1,15})\1$/.exec(tag)?.[2] ?? []);
  if (seqs.length > 0) return seqs.map(Number);
  malformed('If-Match', msg('If-Match must be the seq of the latest entry, such as "12".'));
}

@Controller()
export class CommandsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /v1/campaigns/{campaign}/commands')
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

  @Route('POST /v1/campaigns/{campaign}/commands/preview')
  preview(@Who() caller: Caller, @Param('campaign') campaign: string, @JsonBody() body: unknown): Promise<Preview> {
    return this.queries.execute(new PreviewCommand(caller, campaign, body));
  }
}
