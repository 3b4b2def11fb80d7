import { createHmac } from 'node:crypto';
import type { Die } from '#dice';
import { canonical } from './hashing.js';

/** The seed for the entry that follows the one with this body. The body's salt makes it new even if a database is rolled back. */
export function seedAfter(diceKey: string, stream: string, bodyHash: string): string {
  return createHmac('sha256', diceKey).update(`${stream}:${bodyHash}`).digest('hex');
}

const WORDS = 2 ** 32;

/** The faces of one named roll. Each roll has its own stream of numbers, so it can be checked without the rules. */
export function seededDie(seed: string, nonce: string | undefined, rollName: string): Die {
  let block = Buffer.alloc(0);
  let blocks = 0;
  let offset = 0;
  const nextWord = (): number => {
    if (offset === block.length) {
      block = createHmac('sha256', seed)
        .update(canonical([nonce ?? '', rollName, blocks++]))
        .digest();
      offset = 0;
    }
    offset += 4;
    return block.readUInt32BE(offset - 4);
  };
  return (sides) => {
    // Words past the last whole multiple of `sides` would favour the low faces.
    const fair = WORDS - (WORDS % sides);
    for (;;) {
      const word = nextWord();
      if (word < fair) return (word % sides) + 1;
    }
  };
}
