import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type BackupsView, type BackupView, type Restored, Wanted } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { JsonBody, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { BringBack } from './bring-back.handlers.js';
import { BackUpNow, ListBackups } from './list.handlers.js';

@Controller()
export class BackupsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /v1/backups')
  list(@Who() caller: Caller): Promise<BackupsView> {
    return this.queries.execute(new ListBackups(caller));
  }

  @Route('POST /v1/backups')
  add(): Promise<BackupView> {
    return this.commands.execute(new BackUpNow());
  }

  @Route('POST /v1/backups/restore')
  restore(@Who() caller: Caller, @JsonBody() body: unknown): Promise<Restored> {
    return this.commands.execute(new BringBack(caller, check(Wanted, body)));
  }
}
