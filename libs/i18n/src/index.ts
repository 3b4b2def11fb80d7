export * from './compose.js';
export * from './known-names.js';
export * from './locales.js';
export * from './messages.js';
export * from './names.js';
export * from './searchable.js';
export * from './words.js';
export * from './name-finder.js';
