// `#platform` in Node. The `imports` map in package.json gives a browser `browser.ts` instead.
import { hash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import type { Platform } from './platform.js';

export const { sha256, sha256Binary, sha3, randomHex, nextTurn }: Platform = {
  sha256: (text) => hash('sha256', text, 'hex'),
  sha256Binary: (text) => hash('sha256', text, 'binary'),
  sha3: (text) => hash('sha3-256', text, 'hex'),
  randomHex: (bytes) => randomBytes(bytes).toString('hex'),
  nextTurn: () => setImmediate(),
};
