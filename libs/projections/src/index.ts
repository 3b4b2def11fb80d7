export * from './projector.js';
export * from './read-models.js';
export type { HistoryPage, HistoryQuery } from './reading/history.js';
export type { TimelinePage, TimelineQuery } from './reading/timeline.js';
export { PROJECTIONS_SCHEMA } from './schema/schema.js';
