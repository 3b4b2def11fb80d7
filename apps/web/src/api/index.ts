export * from './campaign.js';
export * from './client.js';
export * from './form-key.js';
export * from './queries.js';
export * from './reconnect.js';
export * from './send.js';
export * from './url.js';
