import { overlay } from '#ruleset';
import { patchFrom, typedRoll } from './correction.js';

test('an amendment, laid over the old data, gives what the form holds', () => {
  const before = { attacker: { character: 'ada', weapon: 'knife' }, targets: ['bo'], modifier: 2, aim: true };
  const after = { attacker: { character: 'ada' }, targets: ['bo', 'cy'], modifier: 0, range: 4, aim: true };
  const patch = patchFrom(before, after);
  expect(patch).toEqual({ attacker: { weapon: null }, targets: ['bo', 'cy'], modifier: 0, range: 4 });
  expect(overlay(before, patch)).toEqual(after);
});

test.each([
  ['3 3, 2;5', 'odd', 4, [3, 3, 2, 5]],
  ['3', 'odd', 4, 3],
  ['5', 'odd', 1, [5]],
  ['0', 'odd', 1, 0],
  ['6 2', 'exploding', 1, [6, 2]],
  ['10h Red-Joker', 'cards', 2, ['10H', 'red-joker']],
  ['six', 'sum', 1, ['six']],
  ['  ', 'sum', 1, undefined],
] as const)('"%s" for %s dice, %i of them', (text, kind, count, roll) => {
  expect(typedRoll(text, { kind, count })).toEqual(roll);
});
