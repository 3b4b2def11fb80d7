export { type Database, inLists, type SqlSchema, type WriteOptions } from './database/database.js';
export { type DatabaseOptions, openDatabase } from './database/open.js';
export { diceKeyOf } from './dice-key.js';
export { ABANDONED_AFTER_MS, forgetStream, streamGone } from './abandoned.js';
export { SqlLedgerStore } from './ledger/sql-ledger-store.js';
export { type Member, type MemberPatch, MemberStore } from './members.js';
export { checkLedgerOf } from './one-ledger.js';
export { type ReportLinkRow, ReportLinkStore } from './report-links.js';
export { SnapshotStore } from './snapshots.js';
