import type { Chance } from '#testing/chance';

// prettier-ignore
export const ODD_TEXTS = [
  '', ' ', '\0', 'a\0b', '\ud800', '🎲', '\u202e', '\r\n', '__proto__', 'constructor', 'toString', 'party', '%', '_', '\\',
  '\'', '"', '(', '.*', '../..', '-1', '0', '1e9', '2147483648', '99999999999999999999', 'NaN', '0x10', 'x'.repeat(201),
];
// prettier-ignore
const ODD_VALUES = [
  null, true, 0, -1, 1, 2, 0.5, 1000, 1e6, -1e6, 2 ** 31, 2 ** 53, 1e308, [], [null], [[]], [1, 1], {}, { length: 1e9 },
  { toString: 1 }, JSON.parse('{"__proto__": {"role": "gm"}}'),
];
// prettier-ignore
const SYNTAX = [
  '\n', '\r', '\t', ' ', ': ', '- ', '? ', '#', '&a ', '*a', '<<: ', '!!binary ', '!!set ', '|', '>', '---\n', '%YAML', '"',
  '\'', '\\u', '{', '}', '[', ']', ',', '~', '.inf', 'null', '\ufeff', '\0',
];

/** A copy of a JSON value with one part of it replaced, dropped, repeated or added to. */
export function mutated(value: any, chance: Chance): any {
  const odd = () => chance.pick<any>(chance.odds(0.5) ? ODD_TEXTS : ODD_VALUES);
  if (typeof value !== 'object' || value === null || chance.odds(0.05)) return odd();
  const parts = Object.entries(value);
  const at = chance.between(0, parts.length - 1);
  if (parts.length === 0 || chance.odds(0.05)) parts.push([chance.pick(ODD_TEXTS), odd()]);
  else if (chance.odds(0.1))
    parts.splice(at, 1, ...(Array.isArray(value) && chance.odds(0.5) ? [parts[at], parts[at]] : []));
  else {
    // Most of what can go wrong lies in the nested parts.
    const nested = parts.filter(([, inner]) => typeof inner === 'object');
    const part = nested.length > 0 && chance.odds(0.6) ? chance.pick(nested) : parts[at];
    part[1] = mutated(part[1], chance);
  }
  return Array.isArray(value) ? parts.map(([, inner]) => inner) : Object.fromEntries(parts);
}

/** A file with a few bytes cut out, changed, copied from elsewhere in it, or made into syntax. */
export function garbled(bytes: Buffer, chance: Chance): Buffer {
  for (let left = chance.between(1, 3); left > 0; left--) {
    const [at, from] = [chance.between(0, bytes.length), chance.between(0, bytes.length)];
    const put = chance.pick([
      Buffer.from(chance.pick(SYNTAX)),
      Buffer.from(chance.pick(ODD_TEXTS)),
      Buffer.from([chance.between(0, 255)]),
      bytes.subarray(from, from + chance.between(0, 80)),
    ]);
    bytes = Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + chance.pick([0, 0, 1, 1, 5, 60, 1e9]))]);
  }
  return bytes;
}

export function notation(chance: Chance): string {
  const number = () => chance.pick(['', '0', '1', '2', '6', '20', '999', '1000', '1001', '1000000', '9'.repeat(30)]);
  const term = () =>
    chance.pick([`${number()}d${number()}`, `${number()}d${number()}!`, `${number()}dd`, 'd%', number()]);
  const joint = () => chance.pick(['+', '+', '-', ' + ', '', '--', '*', chance.pick(ODD_TEXTS)]);
  return Array.from({ length: chance.between(1, 3) }, term).reduce((text, next) => text + joint() + next);
}
