import { type Body, type Entry, FORMAT, type Head, type Link, NO_HASH } from './entry.js';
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
  return checked(text, text, seq);
}

const [EVENTS_START, RECORDED_AT] = [',"events":[', ',"recordedAt":"'];

/**
 * The same checks, for a fold, which needs no more of the body than its events and saves a third of its time by
 * parsing only those. No string can hold either mark, as its quotes are escaped; a nested field can, and is then noticed.
 */
export function unsealEvents(text: string, seq: number): Link & { body: Pick<Body, 'events'> } {
  const start = text.indexOf(EVENTS_START);
  if (start < 0 || text.includes(EVENTS_START, start + 1)) return unseal(text, seq);
  const events = text.slice(start + 1, text.indexOf(RECORDED_AT, start));
  try {
    return checked(text, `${BODY_START}{${events}}${text.slice(-lengthOfLink(seq))}`, seq);
  } catch {
    return unseal(text, seq);
  }
}

/** Parses `json`, which is `text` or a part of it, and checks the whole text against the hashes. */
function checked(text: string, json: string, seq: number): Entry {
  let entry: Partial<Entry> | null;
  try {
    entry = JSON.parse(json) as Partial<Entry> | null;
  } catch {
    throw new DamagedEntry(seq);
  }
  if (entry?.seq !== seq) throw new DamagedEntry(seq);
  if (Number(entry.format) > FORMAT) throw new NewerFormat(`Entry ${seq} is in format ${entry.format}`);
  if (!hasOnlyLinkAfterBody(text, seq)) throw new DamagedEntry(seq);
  const bodyHash = sha256(text.slice(BODY_START.length, -lengthOfLink(seq)));
  if (bodyHash !== entry.bodyHash || hashOfLink(entry as Entry) !== entry.hash) throw new DamagedEntry(seq);
  return entry as Entry;
}

/** The text of the row that a store gave where entry `due` should be. A later row means that this one is gone. */
export function textAt({ seq, text }: { seq: number; text: string }, due: number): string {
  if (seq > due) throw new MissingEntry(due);
  return text;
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

const lengthOfLink = (seq: number): number => LINK_LENGTH + 4 * NO_HASH.length + String(seq).length - 1;

/** A second `body` after the link would be the one that is parsed, while the first is the one that is hashed. */
function hasOnlyLinkAfterBody(text: string, seq: number): boolean {
  const end = text.length - lengthOfLink(seq);
  return text.startsWith(BODY_START) && text.startsWith(BODY_END, end) && !text.includes(BODY_END, end + 1);
}
