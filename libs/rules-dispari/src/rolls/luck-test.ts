import { Distribution } from '#dice';
import { CharacterId, Flag, Int, malformed } from '#ruleset';
import { payLuck } from '../experience/luck.js';
import { event, rule, say } from '../game.js';
import { playerOf } from '../refusals.js';

export const LUCK_DICE = 4;

const FORTUNES = [
  say('the worst luck', 'la peggiore delle sorti'),
  say('bad luck', 'sfortuna'),
  say('neither good nor bad', 'né bene né male'),
  say('good luck', 'fortuna'),
  say('the best luck', 'la migliore delle sorti'),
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
  words: ({ character, result }, { name }) => ({
    en: `A luck test for ${character ? name(character) : 'the party'}: ${result}, ${FORTUNES[result]!.en}.`,
    it: `Prova di fortuna per ${character ? name(character) : 'il gruppo'}: ${result}, ${FORTUNES[result]!.it}.`,
  }),
});

export const rollLuck = rule({
  type: 'RollLuck',
  label: say('Luck test', 'Prova di fortuna'),
  data: RollLuck,
  rolls: ['luck'],
  player: ({ character }, state) => character !== undefined && playerOf(state, character),
  decide(play, { character, spendLuck }) {
    const who = character ? play.character(character) : undefined;
    if (spendLuck) {
      if (!who) malformed('data.character', say('Say whose luck is spent.', 'Indica chi spende la fortuna.'));
      return [payLuck(who, 'highest'), luckTested({ character, result: LUCK_DICE })];
    }
    play.odds([], () => Distribution.oddDice(LUCK_DICE).against(LUCK_DICE / 2));
    return [luckTested({ character, result: play.dice.odd('luck', LUCK_DICE, who).total })];
  },
});
