import { Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { WriteUp, type WriteUpEntered, type WriteUpTrial } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { IdempotencyKey, JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { EnterWriteUp, TryWriteUp } from './write-up.handlers.js';

@Controller()
export class WriteUpController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('POST /v1/campaigns/{campaign}/write-up')
  enter(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() key?: string,
  ): Promise<WriteUpEntered> {
    return this.commands.execute(new EnterWriteUp({ caller, campaign, writeUp: check(WriteUp, body), key }));
  }

  @Route('POST /v1/campaigns/{campaign}/write-up/preview')
  preview(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() key?: string,
  ): Promise<WriteUpTrial> {
    return this.queries.execute(new TryWriteUp({ caller, campaign, writeUp: check(WriteUp, body), key }));
  }
}
