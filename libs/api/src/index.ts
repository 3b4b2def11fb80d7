// The HTTP API, defined once: the server's routes, the OpenAPI document and the web app's types all come from here.
// Browser code imports types only, which keeps zod out of its bundle.
export type {
  CatalogueCommand,
  CatalogueItem,
  Change,
  EntryView,
  Envelope,
  GameTime,
  Preview,
  RedactedEntry,
  RollView,
} from '#campaign';
export type { Odds, RollRequest, GivenRoll } from '#dice';
export type { Head, Role } from '#ledger';
export type { Action, Budget, Json, JsonObject, Locale, Layout, Section, Sheet, Track, Words } from '#ruleset';

export { PAGE_SIZE, Paging, Problem } from './common.js';
export * from './runs.js';
export * from './features/archives.js';
export * from './features/backups.js';
export * from './features/campaigns.js';
export * from './features/chronicle.js';
export * from './features/commands.js';
export * from './features/disputes.js';
export * from './features/entries.js';
export * from './features/games.js';
export * from './features/lore.js';
export * from './features/home.js';
export * from './features/log-imports.js';
export * from './features/losses.js';
export * from './features/members.js';
export * from './features/play.js';
export * from './features/reports.js';
export * from './features/scene.js';
export * from './features/sessions.js';
export * from './features/sheets.js';
export * from './features/system.js';
export * from './features/timeline.js';
export * from './features/webhooks.js';
export * from './features/write-up.js';
export * from './features/treasury.js';
export * from './route.js';
export * from './routes.js';
export { type List, NAMED_SCHEMAS, type Page } from './schema.js';
