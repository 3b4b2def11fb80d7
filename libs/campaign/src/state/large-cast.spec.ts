import { copy, everyoneWho } from '#ruleset';
import { duel } from '#testing/duel';
import { tableOf } from '#testing/table';
import { changedCharacters } from '../index.js';
import { changeAmong, mayDiffer } from './large-cast.js';

test('in a large cast, only those whom an entry names are looked at, until too many have changed', async () => {
  const ids = Array.from({ length: 150 }, (_, n) => `extra-${n}`);
  const table = await tableOf(duel, { cast: ids.map((id) => ({ id, name: id, might: 1 })) });
  const first = copy(await table.state());
  let state = first;
  const looks = [];
  for (const id of ids.toReversed()) {
    const before = state;
    state = table.definition.evolve(before, [{ type: 'MoneyTransferred', data: { to: id, amount: 3 } }]);
    looks.push(mayDiffer(before.characters, state.characters)?.length ?? 'all');
    expect([changedCharacters(before, state), before.characters[id].money]).toEqual([[id], 0]);
  }
  expect(looks).toEqual([...Array(100).fill(1), 'all', ...Array(49).fill(1)]);
  expect(changedCharacters(first, state)).toEqual(ids);
  expect(Object.values(state.characters).map(({ money }) => money)).toEqual(ids.map(() => 3));
});

test('a change that asks for everyone is not tried on a few', () => {
  const state = { characters: { ada: { money: 1 }, bo: { money: 1 } } } as any;
  const tax = (draft) => everyoneWho(draft, () => true).forEach((each) => each.money--);
  expect(changeAmong(state, ['ada'], tax)).toBeUndefined();
});
