export { fileOnDisk, type LogFile, MOST_BYTES, MOST_FILES } from './files/log-file.js';
export { filesAt } from './files/on-disk.js';
export type * from './message.js';
export * from './read-log.js';
export { isChatLog } from './recognise.js';
