export * from './archive/index.js';
export * from './entry.js';
export * from './errors.js';
export * from './hashing.js';
export * from './seeds.js';
export * from './source.js';
export * from './store.js';
export * from './stored-entry.js';
