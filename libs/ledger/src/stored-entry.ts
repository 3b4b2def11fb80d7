import { type Body, type Entry, FORMAT, type Head, NO_HASH } from './entry.js';
import { DamagedEntry, MissingEntry, NewerFormat } from './errors.js';
import { canonical, hashOfLink, sha256 } from './hashing.js';

/** An entry with its canonical text, which is what a store keeps and an archive's line holds. */
export interface StoredEntry {
  entry: Entry;
  text: string;
}

/** The longest line that an archive may have, and so the longest entry. */
export const MAX_ENTRY_BYTES = 2 ** 20;

const BODY_START = '{"body":';
const BODY_END = ',"bodyHash":"';

/** Chains a body after `previous`. The body is parsed back from its text, so that it is exactly what a replay will see. */
export function seal(body: Body, previous: Head, nextSeed: (bodyHash: string) => string): StoredEntry {
  const bodyText = canonical(body);
  const bodyHash = sha256(bodyText);
  const [nextSeedHash, prevHash, seq] = [sha256(nextSeed(bodyHash)), previous.hash, previous.seq + 1];
  const hash = hashOfLink({ bodyHash, format: FORMAT, nextSeedHash, prevHash, seq });
  const link = `"format":${FORMAT},"hash":"${hash}","nextSeedHash":"${nextSeedHash}","prevHash":"${prevHash}","seq":${seq}`;
  return {
    entry: { body: JSON.parse(bodyText) as Body, bodyHash, format: FORMAT, hash, nextSeedHash, prevHash, seq },
    text: `${BODY_START}${bodyText}${BODY_END}${bodyHash}",${link}}`,
  };
}

/** Reads what a store holds as entry `seq`, and throws `DamagedEntry` unless it matches its hashes. */
export function unseal(text: string, seq: number): Entry {
  let entry: Partial<Entry> | null;
  try {
    entry = JSON.parse(text) as Partial<Entry> | null;
  } catch {
    throw new DamagedEntry(seq);
  }
  if (entry?.seq !== seq) throw new DamagedEntry(seq);
  if (Number(entry.format) > FORMAT) throw new NewerFormat(`Entry ${seq} is in format ${entry.format}`);
  if (!hasOnlyLinkAfterBody(text, seq)) throw new DamagedEntry(seq);
  if (bodyHashOf(text) !== entry.bodyHash || hashOfLink(entry as Entry) !== entry.hash) throw new DamagedEntry(seq);
  return entry as Entry;
}

/** The same for the row that a store gave where entry `due` should be. A later row means that this one is gone. */
export function unsealRow({ seq, text }: { seq: number; text: string }, due: number): Entry {
  if (seq > due) throw new MissingEntry(due);
  return unseal(text, due);
}

/** The hash of the body in an entry's canonical text. */
export function bodyHashOf(text: string): string {
  return sha256(text.slice(BODY_START.length, text.lastIndexOf(BODY_END)));
}

const LINK_LENGTH = canonical({
  bodyHash: '',
  format: FORMAT,
  hash: '',
  nextSeedHash: '',
  prevHash: '',
  seq: 0,
}).length;

/** A second `body` after the link would be the one that is parsed, while the first is the one that is hashed. */
function hasOnlyLinkAfterBody(text: string, seq: number): boolean {
  const length = LINK_LENGTH + 4 * NO_HASH.length + String(seq).length - 1;
  return text.startsWith(BODY_START) && text.length - text.lastIndexOf(BODY_END) === length;
}
