export * from './audit.js';
export * from './receipt.js';
export * from './verify.js';
export type { ProblemKind, WarningKind } from './findings.js';
export type { Served } from './served.js';
export type { PastEntries } from './replay-cache.js';
export { type Helper, HelperAudit } from './two-threads.js';
