export * from './compose.js';
export * from './locales.js';
export * from './messages.js';
export * from './searchable.js';
export * from './words.js';
