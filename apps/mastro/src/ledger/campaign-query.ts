import { Query } from '@nestjs/cqrs';
import type { Caller } from '../access/caller.js';

/** A read of one campaign by one caller, with whatever else it `asks`. */
export abstract class CampaignQuery<Answer, Asks = void> extends Query<Answer> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly asks: Asks,
  ) {
    super();
  }
}
