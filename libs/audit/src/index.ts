export * from './audit.js';
export * from './receipt.js';
export * from './verify.js';
export type { ProblemKind, WarningKind } from './findings.js';
export type { Served } from './served.js';
