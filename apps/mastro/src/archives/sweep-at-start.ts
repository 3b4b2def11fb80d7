import { Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { LedgerStore } from '#ledger';
import { LEDGER_STORE } from '../storage/injection-tokens.js';

/** Ends what a killed deletion or import left undone, whenever a server or a command starts. */
@Injectable()
export class SweepAtStart implements OnApplicationBootstrap {
  constructor(@Inject(LEDGER_STORE) private readonly ledger: LedgerStore) {}

  async onApplicationBootstrap(): Promise<void> {
    // A full or damaged disk must not stop a backup from starting, and the next start sweeps again.
    await this.ledger.sweep().catch(() => undefined);
  }
}
