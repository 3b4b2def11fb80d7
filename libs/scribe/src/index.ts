export * from './append.js';
export * from './draft.js';
export * from './long-draft.js';
export * from './open-campaigns.js';
export * from './scribe.js';
export * from './submit.js';
export * from './heap.js';
