import type { SqlSchema } from './database/database.js';
import { ServerSecret } from './dice-key.js';
import { EntryRow, StreamRow } from './ledger/tables.js';
import { MemberRow } from './members.js';
import { Ledger1700000000000 } from './migrations/1700000000000-ledger.js';
import { RequestHashes1700000002000 } from './migrations/1700000002000-request-hashes.js';
import { Webhooks1700000008420 } from './migrations/1700000008420-webhooks.js';
import { WriteLeases1700000009310 } from './migrations/1700000009310-write-leases.js';
import { ReportLinkRecord } from './report-links.js';
import { SnapshotRow } from './snapshots.js';

export const STORE_SCHEMA: SqlSchema = {
  entities: [StreamRow, EntryRow, SnapshotRow, MemberRow, ReportLinkRecord, ServerSecret],
  migrations: [Ledger1700000000000, RequestHashes1700000002000, Webhooks1700000008420, WriteLeases1700000009310],
};
