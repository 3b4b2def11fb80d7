export type { Database, SqlSchema, WriteOptions } from './database/database.js';
export { type DatabaseOptions, openDatabase } from './database/open.js';
export { diceKeyOf } from './dice-key.js';
export { forgetStream } from './forget.js';
export { ABANDONED_AFTER_MS, SqlLedgerStore } from './ledger/sql-ledger-store.js';
export { type Member, type MemberPatch, MemberStore } from './members.js';
export { type ReportLinkRow, ReportLinkStore } from './report-links.js';
export { SnapshotStore } from './snapshots.js';
