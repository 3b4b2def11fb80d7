import canonicalize from 'canonicalize';
import fc from 'fast-check';
import { canonical, DamagedEntry, EMPTY_HEAD, NewerFormat, seal, seededDie, sha256, unseal } from './index.js';

const body = {
  salt: '00',
  recordedAt: '2026-03-07T21:14:02.000Z',
  rules: 1,
  actor: { id: 'owner', role: 'gm' },
  command: { type: 'AddNote', data: { text: 'Owes 300 ,"bodyHash":"' } },
  rolls: [],
  events: [],
} as any;

test('the canonical form is RFC 8785', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'grapheme' }), (value) => canonical([value]) === canonicalize([value])),
    { seed: 1, numRuns: 500 },
  );
});

test('a sealed entry is its canonical text, and its hash covers its link', () => {
  const { entry, text } = seal(body, EMPTY_HEAD, () => 'seed');
  const { body: _body, hash, ...link } = entry;
  expect([text, hash, link.bodyHash]).toEqual([
    canonicalize(entry),
    sha256(canonicalize(link)),
    sha256(canonicalize(body)),
  ]);
  expect(unseal(text, 1)).toEqual(entry);
});

test('a stored entry that was changed, cut or moved is never read as true', () => {
  const { text } = seal(body, EMPTY_HEAD, () => 'seed');
  for (const damaged of [
    text.replace('300', '900'),
    text.replace('"prevHash":"0', '"prevHash":"1'),
    text.slice(0, -9),
    'null',
  ])
    expect(() => unseal(damaged, 1)).toThrow(DamagedEntry);
  expect(() => unseal(text, 2)).toThrow(DamagedEntry);
  expect(() => unseal(text.replace('"format":2', '"format":3'), 1)).toThrow(NewerFormat);
});

test('faces follow from the seed, the nonce and the roll’s name', () => {
  const faces = (...of: [string, string | undefined, string]) =>
    Array.from(
      { length: 20 },
      (
        (die) => () =>
          die(100)
      )(seededDie(...of)),
    ).join();
  expect(faces('a', 'n', 'test')).toBe(faces('a', 'n', 'test'));
  expect(
    new Set([
      faces('a', 'n', 'test'),
      faces('b', 'n', 'test'),
      faces('a', undefined, 'test'),
      faces('a', 'n', 'damage'),
    ]).size,
  ).toBe(4);
});

test('a die with no modulo bias is even where a plain remainder would double the low third', () => {
  const [die, sides] = [seededDie('seed', undefined, 'roll'), 3 * 2 ** 30];
  const low = Array.from({ length: 6000 }, () => die(sides)).filter((face) => face <= sides / 3).length;
  expect(low / 6000).toBeCloseTo(1 / 3, 1);
});
