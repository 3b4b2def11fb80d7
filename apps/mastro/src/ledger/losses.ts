import { Inject, Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import type { LedgerStore, Loss } from '#ledger';
import { ReadModels } from '#projections';
import { excerpt, Refusal } from '#ruleset';
import { ownerIn } from '../access/caller.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';

/** What the ledger has lost. There is never anything when the entries are in the SQL database itself. */
@Injectable()
export class Losses {
  private readonly checking = new Mutex();

  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly readModels: ReadModels,
  ) {}

  /** It costs a read of KurrentDB for each campaign. If that fails, it gives what is on record. */
  async find(): Promise<Loss[]> {
    const { losses } = this.ledger;
    if (!losses) return [];
    const { reader } = ownerIn('en');
    await this.checking
      .runExclusive(async () => {
        await losses.check();
        await losses.rename((stream) => this.readModels.projectedName(stream, reader));
      })
      .catch(() => undefined);
    return losses.list();
  }

  /** All of them or none. */
  async accept(ids: readonly string[]): Promise<void> {
    const losses = await this.find();
    const unknown = ids.find((id) => !losses.some((loss) => loss.id === id));
    if (unknown !== undefined) {
      const id = excerpt(unknown);
      throw new Refusal('missing', 'no-such-loss', msg('There is no warning about a campaign {id}.', { id }));
    }
    await this.checking.runExclusive(async () => {
      for (const id of ids) await this.ledger.losses?.accept(id);
    });
  }
}
