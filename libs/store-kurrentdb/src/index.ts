export { type KurrentStore, openKurrentStore } from './kurrent-store.js';
export { KURRENT_SCHEMA } from './schema.js';
