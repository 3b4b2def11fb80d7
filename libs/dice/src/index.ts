export * from './cards.js';
export * from './distribution.js';
export * from './notation.js';
export * from './roll.js';
export * from './given-roll.js';
export * from './throw.js';
