import { type GameEvent, Int, OneCharacter, OneOf, refuse } from '#ruleset';
import { event, onCharacter, type Person } from '../game.js';
import { msg } from '../locales/index.js';

const USES = {
  highest: msg('on the highest result'),
  reroll: msg('to roll again'),
  forceReroll: msg('to make the GM roll again'),
  survive: msg('to pull through'),
  training: msg('to train faster'),
  characteristic: msg('on a characteristic'),
};
type Use = keyof typeof USES;

class LuckSpending extends OneCharacter {
  @OneOf(Object.keys(USES)) use!: Use;
  @Int({ min: 1 }) amount!: number;
}

export const luckSpent = event({
  type: 'LuckSpent',
  data: LuckSpending,
  evolve: onCharacter((person, { amount }) => {
    person.luck = Math.max(0, person.luck - amount);
  }),
  words: ({ character, use, amount }, { name }) =>
    msg('{character} spends {amount} luck {use}.', { character: name(character), amount, use: USES[use] }),
  turningPoint: ({ use }) => use === 'survive',
});

export const luckGained = event({
  type: 'LuckGained',
  data: OneCharacter,
  evolve: onCharacter((person) => {
    person.luck += 1;
  }),
  words: ({ character }, { name }) => msg('{character} gains 1 luck.', { character: name(character) }),
});

export function payLuck(who: Person, use: Use, amount = 1): GameEvent {
  if (who.luck >= amount) return luckSpent({ character: who.id, use, amount });
  refuse(
    'not-enough-luck',
    [who],
    msg('This takes {amount} luck, and {who} has {luck}.', { amount, who: who.name, luck: who.luck }),
  );
}
