// A long audit on two cores. A helper checks the beginning in full, while the main audit only skims it: hashes and
// state, but no dice or rules. The hash of the last such entry shows that both have read the same. The main audit does
// the rest. It alone words the findings, so if the beginning has any, it starts again without the helper.

import type { GameRegistry } from '#campaign';
import { type CampaignHead, EMPTY_HEAD, type Head, type LedgerStore, type Row, rowsOf } from '#ledger';
import { Audit } from './audit.js';
import type { PastEntries } from './replay-cache.js';

/** The audit on the other thread. Its calls take effect in the order in which they are made. */
export interface Helper {
  add(rows: readonly Row[]): Promise<void>;
  passedUpTo(): Promise<Head | undefined>;
}

/** What the other thread runs. */
export class HelperAudit implements Helper {
  private readonly audit: Audit;
  private added = Promise.resolve();

  constructor(campaign: string, source: PastEntries, games: GameRegistry) {
    this.audit = new Audit({ campaign, head: EMPTY_HEAD, source, isStored: true }, { games, ownsThread: true });
  }

  add(rows: readonly Row[]): Promise<void> {
    return (this.added = this.added.then(() => this.audit.add(rows)));
  }

  async passedUpTo(): Promise<Head | undefined> {
    await this.added;
    return this.audit.passedUpTo;
  }
}

/** Pages on their way to the helper, so that it never waits for this thread. */
const PAGES_AHEAD = 3;

/** Gives `audit` every entry of the campaign. If it answers false, the audit is worth nothing. */
export async function auditWithHelper(
  audit: Audit,
  helper: Helper,
  { store, campaign }: { store: LedgerStore; campaign: CampaignHead },
  onProgress?: (done: number) => void,
): Promise<boolean> {
  let handedOver = 0;
  /** The last entry that is the helper's, once that is settled. */
  let split: Head | undefined;
  let isOver = false;

  async function feedHelper(): Promise<Head | undefined> {
    const underWay: Promise<unknown>[] = [];
    for await (const page of rowsOf(store, campaign)) {
      const rows = page.filter(({ seq }) => seq <= (split?.seq ?? Infinity));
      if (isOver || rows.length === 0) break;
      handedOver = rows.at(-1)!.seq;
      // A failure shows again in `passedUpTo`.
      if (underWay.push(helper.add(rows).catch(() => undefined)) > PAGES_AHEAD) await underWay.shift();
    }
    return helper.passedUpTo();
  }

  const helped = feedHelper().catch(() => undefined);
  try {
    audit.startSkimming();
    for await (const rows of rowsOf(store, campaign)) {
      await audit.add(rows);
      // The two now have equally many entries left.
      if (!split && audit.entries - handedOver >= campaign.head.seq - audit.entries) {
        await audit.stopSkimming();
        split = audit.passedUpTo;
        if (!split) return false;
      }
      onProgress?.(handedOver + (split ? audit.entries - split.seq : 0));
    }
    return split !== undefined && (await helped)?.hash === split.hash;
  } finally {
    isOver = true;
  }
}
