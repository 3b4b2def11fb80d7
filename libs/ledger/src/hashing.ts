import { hash } from 'node:crypto';
import { stringify } from 'safe-stable-stringify';
import type { Link } from './entry.js';

/** RFC 8785: keys sorted by UTF-16 code unit, no white space, ECMAScript's numbers and escapes. */
export function canonical(value: object): string {
  return stringify(value);
}

export function sha256(text: string): string {
  return hash('sha256', text, 'hex');
}

/** Spelt out, since every entry that is read is checked with it. It equals the canonical form for hex hashes. */
export function hashOfLink({ bodyHash, format, nextSeedHash, prevHash, seq }: Omit<Link, 'hash'>): string {
  return sha256(
    `{"bodyHash":"${bodyHash}","format":${format},"nextSeedHash":"${nextSeedHash}","prevHash":"${prevHash}","seq":${seq}}`,
  );
}
