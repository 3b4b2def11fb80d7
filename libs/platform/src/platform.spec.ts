import * as browser from './browser.js';
import * as node from './index.js';

const TEXTS = [
  '',
  'abc',
  'Niccolò 🎲 中',
  'a lone \ud800 surrogate',
  '\0',
  ...[55, 56, 64, 136, 100_000].map((length) => 'x'.repeat(length)),
];

test.each(['sha256', 'sha256Binary', 'sha3'])('%s is the same in Node and in a browser', (name) => {
  expect(TEXTS.map((text) => browser[name](text))).toEqual(TEXTS.map((text) => node[name](text)));
});

test.each([
  ['Node', node],
  ['a browser', browser],
])('%s has the standard hash, random bytes and a turn that outlasts promises', async (_host, host) => {
  expect(host.sha256('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad');
  expect(host.randomHex(16)).toMatch(/^[0-9a-f]{32}$/);
  expect(host.randomHex(16)).not.toBe(host.randomHex(16));
  let hasTurned = false;
  const turn = host.nextTurn().then(() => (hasTurned = true));
  for (let promises = 0; promises < 20; promises++) await Promise.resolve();
  expect([hasTurned, await turn]).toEqual([false, true]);
});
