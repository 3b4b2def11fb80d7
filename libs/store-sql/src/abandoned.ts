import { StoreUnavailable } from '#ledger';
import type { Database } from './database/database.js';
import { MemberRow } from './members.js';
import { ReportLinkRecord } from './report-links.js';
import { SnapshotRow } from './snapshots.js';

/** Deletes what was kept beside a stream that was deleted, or that never became a campaign. */
export async function forgetStream(database: Database, stream: string): Promise<void> {
  await database.write(async (manager) => {
    for (const table of [MemberRow, ReportLinkRecord, SnapshotRow]) await manager.delete(table, { stream });
    await database.run(manager, 'DELETE FROM webhooks WHERE stream = ?', [stream]);
  });
}

/** The streams that have members, report links or webhooks. */
export async function streamsWithAccess(database: Database): Promise<string[]> {
  const rows = await database.query<{ stream: string }>(
    'SELECT stream FROM members UNION SELECT stream FROM link_tokens UNION SELECT stream FROM webhooks',
  );
  return rows.map(({ stream }) => stream);
}

/** An import touches its stream with every page, so one that has been still for a day was killed. */
export const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

export function streamGone(id: string): StoreUnavailable {
  return new StoreUnavailable(`The entries of ${id} were left for too long and are gone. Start again.`);
}
