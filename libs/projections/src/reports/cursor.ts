import { malformed } from '#ruleset';
import { msg } from '../locales/index.js';
import type { Key, Report } from './report.js';

/** A key's parts with dots between them. A text's own dots are escaped. */
export const cursorOf = (key: Key): string =>
  key.map((part) => String(part).replaceAll('%', '%25').replaceAll('.', '%2E')).join('.');

export function readCursor({ key }: Report, cursor: string): Key {
  const parts = cursor.split('.');
  if (parts.length !== key.length || key.some(([type], at) => type !== 'text' && !/^\d{1,9}$/.test(parts[at]!)))
    malformed('cursor', msg('cursor must be as the next of this report’s previous page gave it.'));
  return parts.map((part, at) =>
    key[at]![0] === 'text' ? part.replaceAll('%2E', '.').replaceAll('%25', '%') : Number(part),
  );
}

/** The order of rows that are worked out in memory. */
export function compareKeys(one: Key, other: Key): number {
  const at = one.findIndex((part, index) => part !== other[index]);
  return at < 0 ? 0 : one[at]! < other[at]! ? -1 : 1;
}
