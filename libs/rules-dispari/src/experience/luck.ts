import { counted, type GameEvent, Int, OneCharacter, OneOf, refuse } from '#ruleset';
import { event, onCharacter, type Person, say } from '../game.js';

const USES = {
  highest: say('on the highest result', 'per il risultato massimo'),
  reroll: say('to roll again', 'per ritirare i dadi'),
  forceReroll: say('to make the GM roll again', 'per far ritirare i dadi al master'),
  survive: say('to pull through', 'per cavarsela'),
  training: say('to train faster', 'per addestrarsi più in fretta'),
  characteristic: say('on a characteristic', 'per una caratteristica'),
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
  words: ({ character, use, amount }, { name }) => ({
    en: `${name(character)} spends ${amount} luck ${USES[use].en}.`,
    it: `${name(character)} spende ${counted(amount, 'credito', 'crediti')} di fortuna ${USES[use].it}.`,
  }),
  turningPoint: ({ use }) => use === 'survive',
});

export const luckGained = event({
  type: 'LuckGained',
  data: OneCharacter,
  evolve: onCharacter((person) => {
    person.luck += 1;
  }),
  words: ({ character }, { name }) =>
    say(`${name(character)} gains 1 luck.`, `${name(character)} ottiene 1 credito di fortuna.`),
  minor: true,
});

export function payLuck(who: Person, use: Use, amount = 1): GameEvent {
  if (who.luck >= amount) return luckSpent({ character: who.id, use, amount });
  refuse('not-enough-luck', [who], {
    en: `This takes ${amount} luck, and ${who.name} has ${who.luck}.`,
    it: `Il costo in crediti di fortuna è ${amount}, e ${who.name} ne ha ${who.luck}.`,
  });
}
