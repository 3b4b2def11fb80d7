import { Injectable } from '@nestjs/common';
import type { HealthReport, HealthWarning } from '#api';
import { Projector } from '#projections';
import { VERSION } from '../install.js';
import { Stores } from '../ledger/stores.js';

/** Says what is wrong, or nothing. */
export type HealthCheck = () => Promise<string | undefined>;

@Injectable()
export class Health {
  private readonly checks = new Map<string, HealthCheck>();

  constructor(
    private readonly stores: Stores,
    projector: Projector,
  ) {
    this.watch('cannot-write', () => stores.database.writeProblem());
    this.watch('projections-behind', () => projector.problem());
  }

  /** Adds a check, which every report runs. */
  watch(code: string, check: HealthCheck): void {
    this.checks.set(code, check);
  }

  /** Throws `StoreUnavailable` if a store does not answer. */
  async report(): Promise<HealthReport> {
    await this.stores.ping();
    const warnings: HealthWarning[] = [];
    for (const [code, check] of this.checks) {
      const detail = await check();
      if (detail !== undefined) warnings.push({ code, detail });
    }
    return warnings.length > 0
      ? { status: 'degraded', version: VERSION, warnings }
      : { status: 'ok', version: VERSION };
  }
}
