import { Inject, Injectable } from '@nestjs/common';
import type { HealthReport, HealthWarning } from '#api';
import type { LedgerStore } from '#ledger';
import { Projector } from '#projections';
import type { Database } from '#store-sql';
import { VERSION } from '../install.js';
import { DATABASE, LEDGER_STORE } from '../storage/injection-tokens.js';

/** Says what is wrong, or nothing. */
export type HealthCheck = () => Promise<string | undefined>;

@Injectable()
export class Health {
  private readonly checks = new Map<string, HealthCheck>();

  constructor(
    @Inject(DATABASE) private readonly database: Database,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    projector: Projector,
  ) {
    this.watch('cannot-write', () => this.database.writeProblem());
    this.watch('projections-behind', () => projector.problem());
  }

  /** Adds a check, which every report runs. */
  watch(code: string, check: HealthCheck): void {
    this.checks.set(code, check);
  }

  /** Throws `StoreUnavailable` if a store does not answer. */
  async report(): Promise<HealthReport> {
    await Promise.all([this.database.ping(), this.ledger.ping()]);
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
