export * from './choices.js';
export * from './data.js';
export * from './inputs.js';
export * from './labels.js';
export * from './schema-form.js';
export * from './schema.js';
export * from './sheet-lists.js';
export { Fold } from './templates.js';
