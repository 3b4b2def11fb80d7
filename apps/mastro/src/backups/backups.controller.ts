import { Controller, Get, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { BackupsView, BackupView, Restored } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { BOOLEAN, choice, INTEGER, listOf, object, orNull, ref, TEXT, TIME } from '../openapi/schema-parts.js';
import { BringBack, Wanted } from './bring-back.handlers.js';
import { BackUpNow, ListBackups } from './list.handlers.js';

const COPY = { id: TEXT, name: TEXT, head: ref('Head') };
const BACKUP = object({
  file: TEXT,
  madeAt: TIME,
  reason: choice('session', 'daily', 'upgrade', 'manual'),
  scope: choice('complete', 'incomplete', 'single'),
  bytes: INTEGER,
  damaged: BOOLEAN,
  campaigns: listOf(object(COPY)),
  leftOut: listOf(TEXT),
});

@Controller('v1/backups')
export class BackupsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({
    access: 'owner',
    summary: 'The backups that the server keeps and the campaigns that were deleted, newest first',
    answer: object({
      folder: orNull(TEXT),
      failure: orNull(object({ at: TIME, detail: TEXT })),
      items: listOf(BACKUP),
      deleted: listOf(object({ ...COPY, file: TEXT, deletedAt: TIME })),
    }),
  })
  list(@Who() caller: Caller): Promise<BackupsView> {
    return this.queries.execute(new ListBackups(caller));
  }

  @Post()
  @Route({ access: 'owner', summary: 'Add a backup to those that the server keeps', status: 201, answer: BACKUP })
  add(): Promise<BackupView> {
    return this.commands.execute(new BackUpNow());
  }

  @Post('restore')
  @Route({
    access: 'owner',
    summary: 'Bring back one campaign from a kept backup, or a deleted one. No other campaign is touched',
    status: 201,
    body: Wanted,
    answer: object({ id: TEXT, head: ref('Head') }),
  })
  restore(@Who() caller: Caller, @JsonBody() body: unknown): Promise<Restored> {
    return this.commands.execute(new BringBack(caller, check(Wanted, body)));
  }
}
