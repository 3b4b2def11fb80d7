import { Distribution } from '#dice';
import { CharacterId, Flag, Int, malformed } from '#ruleset';
import { payLuck } from '../experience/luck.js';
import { event, rule } from '../game.js';
import { msg } from '../locales/index.js';
import { playerOf } from '../refusals.js';

export const LUCK_DICE = 4;

const FORTUNES = [
  msg('the worst luck'),
  msg('bad luck'),
  msg('neither good nor bad'),
  msg('good luck'),
  msg('the best luck'),
];

class Lucky {
  @CharacterId({ optional: true, description: 'The whole party, when left out.' }) character?: string;
}

class RollLuck extends Lucky {
  @Flag({ description: 'Buys the highest result.' }) spendLuck?: boolean;
}

class Fortune extends Lucky {
  @Int({ min: 0, max: LUCK_DICE }) result!: number;
}

export const luckTested = event({
  type: 'LuckTested',
  data: Fortune,
  words: ({ character, result }, { name }) =>
    character
      ? msg('A luck test for {character}: {result}, {fortune}.', {
          character: name(character),
          result,
          fortune: FORTUNES[result]!,
        })
      : msg('A luck test for the party: {result}, {fortune}.', { result, fortune: FORTUNES[result]! }),
});

export const rollLuck = rule({
  type: 'RollLuck',
  label: msg('Luck test'),
  data: RollLuck,
  rolls: ['luck'],
  player: ({ character }, state) => character !== undefined && playerOf(state, character),
  decide(play, { character, spendLuck }) {
    const who = character ? play.character(character) : undefined;
    if (spendLuck) {
      if (!who) malformed('data.character', msg('Say whose luck is spent.'));
      return [payLuck(who, 'highest'), luckTested({ character, result: LUCK_DICE })];
    }
    play.odds([], () => Distribution.oddDice(LUCK_DICE).against(LUCK_DICE / 2));
    return [luckTested({ character, result: play.dice.odd('luck', LUCK_DICE, who).total })];
  },
});
