import { stringify } from 'safe-stable-stringify';
import { sha256 } from '#platform';
import type { Link } from './entry.js';

export { sha256 };

/** RFC 8785: keys sorted by UTF-16 code unit, no white space, ECMAScript's numbers and escapes. */
export function canonical(value: object): string {
  return stringify(value);
}

/** The JSON is written by hand for speed, as every read checks this hash. With hex hashes it equals the canonical form. */
export function hashOfLink({ bodyHash, format, nextSeedHash, prevHash, seq }: Omit<Link, 'hash'>): string {
  return sha256(
    `{"bodyHash":"${bodyHash}","format":${format},"nextSeedHash":"${nextSeedHash}","prevHash":"${prevHash}","seq":${seq}}`,
  );
}
