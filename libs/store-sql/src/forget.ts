import type { Database } from './database/database.js';
import { MemberRow } from './members.js';
import { ReportLinkRecord } from './report-links.js';
import { SnapshotRow } from './snapshots.js';

/** Deletes what was kept beside a stream that never became a campaign. */
export async function forgetStream(database: Database, stream: string): Promise<void> {
  await database.write(async (manager) => {
    for (const table of [MemberRow, ReportLinkRecord, SnapshotRow]) await manager.delete(table, { stream });
  });
}
