import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from './database/database.js';

/** How long a killed holder keeps the others waiting. */
const LEASE_MS = 5000;
const RENEW_MS = 1000;
/** A writer asks the database no more often than this, so a busy campaign pays almost nothing. */
const LOOK_MS = 100;
/** A lease that ends later than this was taken by a machine whose clock is wrong. */
const FURTHEST_MS = 60_000;

const HELD = 'SELECT campaign FROM write_leases WHERE ends_at BETWEEN ? AND ?';
const TAKE = `INSERT INTO write_leases (campaign, holder, ends_at) VALUES (?, ?, ?)
  ON CONFLICT (campaign) DO UPDATE SET holder = excluded.holder, ends_at = excluded.ends_at
  WHERE write_leases.ends_at NOT BETWEEN ? AND ? RETURNING campaign`;
const RENEW = 'UPDATE write_leases SET ends_at = ? WHERE campaign = ? AND holder = ?';
const RELEASE = 'DELETE FROM write_leases WHERE campaign = ? AND holder = ?';

const running = (): number[] => [Date.now(), Date.now() + FURTHEST_MS];

/**
 * Lets a long write ask the other processes to leave a campaign alone until it is done. It is only a courtesy: what
 * keeps the ledger whole is that every append names the head that it expects.
 */
export class WriteLeases {
  private held = new Set<string>();
  private look?: { at: number; done: Promise<void> };

  constructor(private readonly database: Database) {}

  async whenFree(campaign: string): Promise<void> {
    for (;;) {
      if (!this.look || performance.now() - this.look.at >= LOOK_MS)
        this.look = { at: performance.now(), done: this.refresh() };
      await this.look.done;
      if (!this.held.has(campaign)) return;
      await sleep(LOOK_MS);
    }
  }

  /** Resolves, with how to give it back, once the other writers have had time to see it. */
  async take(campaign: string): Promise<() => Promise<void>> {
    const holder = randomUUID();
    while ((await this.database.query(TAKE, [campaign, holder, Date.now() + LEASE_MS, ...running()])).length === 0)
      await sleep(LOOK_MS);
    const renewal = setInterval(() => void this.quietly(RENEW, Date.now() + LEASE_MS, campaign, holder), RENEW_MS);
    await sleep(2 * LOOK_MS);
    return () => {
      clearInterval(renewal);
      return this.quietly(RELEASE, campaign, holder);
    };
  }

  /** A database that is slow or down must not delay a command twice: the append will say what is wrong. */
  private refresh(): Promise<void> {
    return new Promise((resolve) => {
      const patience = setTimeout(resolve, LOOK_MS);
      void this.database
        .query<{ campaign: string }>(HELD, running())
        .catch(() => [])
        .then((rows) => {
          this.held = new Set(rows.map(({ campaign }) => campaign));
          clearTimeout(patience);
          resolve();
        });
    });
  }

  /** If it fails, the lease runs out by itself. */
  private async quietly(sql: string, ...values: unknown[]): Promise<void> {
    await this.database.query(sql, values).catch(() => undefined);
  }
}
