import { create } from 'mutative';
import { everyoneWho } from './everyone.js';

const made = () => ({ characters: { ada: { money: 0 }, bo: { money: 0 }, cy: { money: 2 } } }) as any;

function enrichAndTax(state) {
  state.characters.ada.money = 5;
  state.characters.di = { money: 1 };
  for (const each of everyoneWho(state, ({ money }) => money > 0)) each.money--;
}

test('it picks the same characters in a draft as in plain data, with the changes made so far', () => {
  const [before, plain] = [made(), made()];
  const after = create(before, enrichAndTax);
  enrichAndTax(plain);
  expect(plain.characters).toEqual({ ada: { money: 4 }, bo: { money: 0 }, cy: { money: 1 }, di: { money: 0 } });
  expect([after, before]).toEqual([plain, made()]);
  expect(after.characters.bo).toBe(before.characters.bo);
});
