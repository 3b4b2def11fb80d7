export * from './archive.js';
export * from './byte-source.js';
export * from './header.js';
export * from './line-file.js';
export * from './write.js';
