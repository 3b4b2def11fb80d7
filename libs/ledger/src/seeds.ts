import { hash, randomBytes } from 'node:crypto';
import type { Die } from '#dice';

/** The seed for the entry that follows the one with this body. The body's salt makes it new even if a database is rolled back. */
export function seedAfter(diceKey: string, stream: string, bodyHash: string): string {
  // SHA-3 cannot be extended, so it is keyed by a prefix. An HMAC costs several times as much to set up.
  return hash('sha3-256', `${diceKey}:${stream}:${bodyHash}`, 'hex');
}

const WORDS = 2 ** 32;

/** The faces of one named roll. Each roll has its own stream of numbers, so it can be checked without the rules. */
export function seededDie(seed: string, nonce: string | undefined, rollName: string): Die {
  const asked = `["${seed}",${nonce ? JSON.stringify(nonce) : '""'},${JSON.stringify(rollName)}`;
  let [block, blocks, offset] = ['', 0, 0];
  const nextWord = (): number => {
    // In `binary` each character is a byte, and a string costs far less to make than a buffer.
    if (offset === block.length) {
      block = hash('sha256', `${asked},${blocks++}]`, 'binary');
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
  if (salts === '') salts = randomBytes(SALT_DIGITS * 64).toString('hex');
  const salt = salts.slice(0, SALT_DIGITS);
  salts = salts.slice(SALT_DIGITS);
  return salt;
}
