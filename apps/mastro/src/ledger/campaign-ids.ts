import { Inject, Injectable } from '@nestjs/common';
import { DamagedEntry, type LedgerStore, NewerFormat } from '#ledger';
import { freeId, idFromName, nameKey } from '#ruleset';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { Campaigns } from './campaigns.js';

/** Ids for campaigns that are given only a name. Names that differ can give one id, as all those in Cyrillic do. */
@Injectable()
export class CampaignIds {
  constructor(
    private readonly campaigns: Campaigns,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
  ) {}

  /** The id that was made for the campaign of this name, if there is one; otherwise a free one. */
  async forName(name: string): Promise<{ id: string; exists: boolean }> {
    const plain = idFromName(name, 'campaign');
    const ids = (await this.ledger.list()).map(({ id }) => id);
    const numbered = new RegExp(`^${plain.slice(0, 58).replace(/-$/, '')}-\\d+$`);
    for (const id of ids.filter((each) => each === plain || numbered.test(each)))
      if (await this.isCalled(id, name)) return { id, exists: true };
    return { id: freeId(plain, (id) => ids.includes(id)), exists: false };
  }

  /** Now, or when it was founded. One that cannot be read may be, and must not get a twin unnoticed. */
  private async isCalled(id: string, name: string): Promise<boolean> {
    try {
      const { history } = await this.campaigns.current(id);
      return [history.state, await history.stateSeenAt(1)].some(
        ({ campaign }) => nameKey(campaign.name) === nameKey(name),
      );
    } catch (error) {
      if (error instanceof DamagedEntry || error instanceof NewerFormat) return true;
      throw error;
    }
  }
}
