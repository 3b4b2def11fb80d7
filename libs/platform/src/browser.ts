// `#platform` in a browser or a web worker. It hashes in JavaScript, since a page on plain HTTP has no `crypto.subtle`.
import { sha256 as digest } from '@noble/hashes/sha2.js';
import { sha3_256 } from '@noble/hashes/sha3.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Platform } from './platform.js';

export const { sha256, sha256Binary, sha3, randomHex, nextTurn }: Platform = {
  sha256: (text) => bytesToHex(digest(utf8ToBytes(text))),
  sha256Binary: (text) => String.fromCharCode(...digest(utf8ToBytes(text))),
  sha3: (text) => bytesToHex(sha3_256(utf8ToBytes(text))),
  randomHex: (bytes) => bytesToHex(randomBytes(bytes)),
  // A message rather than a timer, which browsers delay by 4 ms, and by a second in a background tab.
  nextTurn: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.addEventListener('message', () => {
        port1.close();
        resolve();
      });
      port1.start();
      port2.postMessage(null);
    }),
};
