import {
  bodyHashOf,
  canonical,
  type Entry,
  FORMAT,
  hashOfLink,
  isKnownFormat,
  type LineFault,
  type LineText,
  type Link,
  newerFormat,
  parseObject,
  unseal,
} from '#ledger';
import type { JsonObject, Words } from '#ruleset';
import type { Fault } from './findings.js';
import { msg } from './locales/index.js';

/** One line, checked by itself. `link` and `body` are each present only if they match their hash. */
export interface EntryLine {
  link?: Link;
  body?: unknown;
  isRedacted?: boolean;
  fault?: Fault;
}

const FIELDS_OF_A_LINE = 7;

/** `expected` is the seq that is due. `isStored` says that the text must be canonical, as a store's always is. */
export function readEntryLine(line: LineText, expected: number, isStored: boolean): EntryLine {
  if ('fault' in line) return { fault: unreadable(expected, line.fault) };
  const sound = isStored ? soundRow(line.text, expected) : undefined;
  if (sound) return { link: sound, body: sound.body };
  const parsed = parseCanonical(line.text);
  if (!parsed) return { fault: unreadable(expected, 'not-json') };
  const { text, fields } = parsed;
  if (typeof fields.format === 'number' && fields.format > FORMAT) return { fault: newer(expected, fields.format) };
  if (!isLink(fields) || hashOfLink(fields) !== fields.hash) return { fault: altered(expected) };
  const isRedacted = fields.redacted === true && !isStored;
  const isWhole =
    Object.keys(fields).length === FIELDS_OF_A_LINE &&
    (isRedacted || ('body' in fields && bodyHashOf(text) === fields.bodyHash)) &&
    (!isStored || text === line.text);
  return isWhole ? { link: fields, body: fields.body, isRedacted } : { link: fields, fault: altered(fields.seq) };
}

/** A store's row is read just as the server reads it, which saves writing it out again. */
function soundRow(text: string, seq: number): Entry | undefined {
  try {
    const entry = unseal(text, seq);
    return isKnownFormat(entry.format) && isHash(entry.nextSeedHash) ? entry : undefined;
  } catch {
    return undefined;
  }
}

/** What is audited is read from the canonical text, since that alone is hashed. */
function parseCanonical(line: string): { text: string; fields: JsonObject } | undefined {
  const fields = parseObject(line);
  try {
    const text = fields && canonical(fields);
    return text ? { text, fields: text === line ? fields! : parseObject(text)! } : undefined;
  } catch {
    // Nested too deep to be written out.
    return undefined;
  }
}

export function isHash(value: unknown): value is string {
  return typeof value === 'string' && value.length === 64 && /^[0-9a-f]*$/.test(value);
}

function isLink(fields: JsonObject): fields is JsonObject & Link {
  const { format, seq, prevHash, bodyHash, nextSeedHash } = fields;
  return (
    isKnownFormat(format) &&
    Number.isSafeInteger(seq) &&
    Number(seq) >= 1 &&
    [prevHash, bodyHash, nextSeedHash].every(isHash)
  );
}

const WHY_UNREADABLE: Record<LineFault | 'not-json', Words> = {
  'not-json': msg('its line is cut short or damaged'),
  'too-long': msg('its line is longer than 1 MiB'),
  'not-utf-8': msg('its line is not UTF-8 text, as when a file is saved again in another encoding'),
};

function unreadable(seq: number, why: keyof typeof WHY_UNREADABLE): Fault {
  return {
    kind: 'unreadable',
    words: msg('Entry {seq} cannot be read: {why}.', { seq, why: WHY_UNREADABLE[why] }),
  };
}

function newer(seq: number, format: number): Fault {
  return {
    kind: 'newer-format',
    words: msg('Entry {seq} cannot be read. {advice}', { seq, advice: newerFormat(format) }),
  };
}

function altered(seq: number): Fault {
  return {
    kind: 'altered',
    words: msg('Entry {seq} has been changed or damaged since it was written: it no longer matches its hash.', { seq }),
  };
}
