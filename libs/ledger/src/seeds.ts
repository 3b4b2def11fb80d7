import type { Die } from '#dice';
import { randomHex, sha256Binary, sha3 } from '#platform';

/** The seed for the entry that follows the one with this body. The body's salt makes it new even if a database is rolled back. */
export function seedAfter(diceKey: string, stream: string, bodyHash: string): string {
  // SHA-3 has no length-extension attack, so a key as prefix is safe, and several times cheaper than an HMAC.
  return sha3(`${diceKey}:${stream}:${bodyHash}`);
}

const WORDS = 2 ** 32;

/** The faces of one named roll. Each roll has its own stream of numbers, so it can be checked without the rules. */
export function seededDie(seed: string, nonce: string | undefined, rollName: string): Die {
  const asked = `["${seed}",${nonce ? JSON.stringify(nonce) : '""'},${JSON.stringify(rollName)}`;
  let [block, blocks, offset] = ['', 0, 0];
  const nextWord = (): number => {
    if (offset === block.length) {
      block = sha256Binary(`${asked},${blocks++}]`);
      offset = 0;
    }
    let word = 0;
    for (let bytes = 0; bytes < 4; bytes++) word = word * 256 + block.charCodeAt(offset++);
    return word;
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

const SALT_DIGITS = 32;
let salts = '';

/** 128 random bits. They are drawn many at a time, since each call to the generator costs more than hashing an entry. */
export function newSalt(): string {
  if (salts === '') salts = randomHex(SALT_DIGITS * 64);
  const salt = salts.slice(0, SALT_DIGITS);
  salts = salts.slice(SALT_DIGITS);
  return salt;
}
