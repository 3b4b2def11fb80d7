import { Injectable } from '@nestjs/common';
import { Projector } from '#projections';
import { Refusal, type RefusalKind } from '#ruleset';
import { type OpenCampaign, Scribe } from '#scribe';
import type { Caller } from '../access/caller.js';
import { msg } from '../locales/index.js';

/** Opens campaigns for reading. With either method, a read sees every command that was answered before it began. */
@Injectable()
export class Campaigns {
  constructor(
    private readonly scribe: Scribe,
    private readonly projector: Projector,
  ) {}

  /** For a read that needs only the entries and the state. Giving the `caller` saves asking the store for the head twice. */
  current(id: string, caller?: Caller): Promise<OpenCampaign> {
    const found = caller?.found;
    if (caller) caller.found = undefined;
    return found?.id === id ? this.scribe.campaigns.at(found) : this.scribe.campaigns.current(id);
  }

  /** For a read that needs the read models or the snapshots too. */
  async projected(id: string, caller?: Caller): Promise<OpenCampaign> {
    const campaign = await this.current(id, caller);
    await this.projector.caughtUp(campaign);
    return campaign;
  }
}

/** `kind` is `missing` (404) for a seq in the path, and `refused` (422) for one in the query string. */
export function checkEntryExists({ history }: OpenCampaign, seq: number, kind: RefusalKind): void {
  if (Number.isInteger(seq) && seq >= 1 && seq <= history.seq) return;
  throw new Refusal(
    kind,
    'no-such-entry',
    msg('There is no such entry: they run from 1 to {latest}.', { latest: history.seq }),
  );
}
