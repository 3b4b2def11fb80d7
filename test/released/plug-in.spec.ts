import { tableOf } from '#testing/table';
import { duel } from './duel.js';

// `duel.ts` is frozen as the first release had it. Never edit it: it stands for the games that others have written.

test('a rule still finds the state under the name `table`, its own and that of the entry that it answers', async () => {
  const seen = [];
  const rules = duel.rules.map((rule) => ({
    ...rule,
    decide(play, data) {
      if (rule.type === 'TryAgain') seen.push(play.table.characters.bo.harm, play.earlier().table.characters.bo.harm);
      return rule.decide(play, data);
    },
  }));
  const cast = ['Ada', 'Bo'].map((name) => ({ name, might: 2 }));
  const table = await tableOf({ ...duel, rules }, { cast });
  await table.do('Strike', { attacker: { character: 'ada' }, target: 'bo' }, { attack: [5], defence: [1] });
  await table.do('TryAgain', { character: 'ada' }, { attack: [1] });
  expect(seen).toEqual([6, 0]);
});
