import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { WriteUp, WriteUpEntered, WriteUpTrial } from '#api';
import { Scribe } from '#scribe';
import type { Caller } from '../access/caller.js';
import { Membership } from '../access/membership.js';
import { enterWriteUp, tryWriteUp } from './enter.js';

interface WriteUpRequest {
  caller: Caller;
  campaign: string;
  writeUp: WriteUp;
  key?: string;
}

export class EnterWriteUp extends Command<WriteUpEntered> {
  constructor(readonly request: WriteUpRequest) {
    super();
  }
}

export class TryWriteUp extends Query<WriteUpTrial> {
  constructor(readonly request: WriteUpRequest) {
    super();
  }
}

@CommandHandler(EnterWriteUp)
export class EnterWriteUpHandler implements ICommandHandler<EnterWriteUp> {
  constructor(
    private readonly scribe: Scribe,
    private readonly membership: Membership,
  ) {}

  execute({ request: { caller, campaign, writeUp, key } }: EnterWriteUp): Promise<WriteUpEntered> {
    return this.scribe.write(campaign, async (draft) => {
      await this.membership.recheck(caller, draft.base, 'gm');
      return enterWriteUp(draft, writeUp, caller, key);
    });
  }
}

@QueryHandler(TryWriteUp)
export class TryWriteUpHandler implements IQueryHandler<TryWriteUp> {
  constructor(
    private readonly scribe: Scribe,
    private readonly membership: Membership,
  ) {}

  async execute({ request: { caller, campaign, writeUp, key } }: TryWriteUp): Promise<WriteUpTrial> {
    const draft = await this.scribe.rehearsal({ id: campaign });
    await this.membership.recheck(caller, draft.base, 'gm');
    return tryWriteUp(draft, writeUp, caller, key);
  }
}
