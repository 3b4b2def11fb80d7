import { Query } from '@nestjs/cqrs';
import type { Caller } from '../access/caller.js';

/** A read of one campaign by one caller, with any further parameters. */
export abstract class CampaignQuery<Answer, Params = void> extends Query<Answer> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly params: Params,
  ) {
    super();
  }
}
