import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { Stores } from '../ledger/stores.js';

/** Ends what a killed deletion or import left undone, whenever a server or a command starts. */
@Injectable()
export class SweepAtStart implements OnApplicationBootstrap {
  constructor(private readonly stores: Stores) {}

  async onApplicationBootstrap(): Promise<void> {
    // A full or damaged disk must not stop a backup from starting, and the next start sweeps again.
    await this.stores.ledger.sweep().catch(() => undefined);
  }
}
