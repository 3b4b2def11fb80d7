import { chancesOf, type Expression, readFreeRoll } from '#dice';
import { CharacterId, excerpt, FreeRollNotation, Int, kit } from '#ruleset';
import { msg } from '../../locales/index.js';

const { rule, event } = kit();

class FreeRoll {
  @FreeRollNotation() notation!: string;
  @CharacterId({ optional: true }) character?: string;
}

class RolledDice extends FreeRoll {
  @Int({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER }) total!: number;
}

export const diceRolled = event({
  type: 'DiceRolled',
  data: RolledDice,
  words({ notation, total, character }, { name }) {
    const dice = excerpt(notation);
    if (!character) return msg('A roll of {dice} comes to {total}.', { dice, total });
    return msg('{character} rolls {dice}: {total}.', { character: name(character), dice, total });
  },
});

/** A preview lists every total, and is asked for at each keystroke. */
const MOST_TOTALS = 10_000;

export const ROLL_DICE = 'RollDice';

export const rollDice = rule({
  type: ROLL_DICE,
  label: msg('Roll dice'),
  data: FreeRoll,
  rolls: ['roll'],
  player: ({ character }) => (character ? [character] : []),
  decide(play, { notation, character }) {
    const roller = character ? play.character(character) : undefined;
    const expression = readFreeRoll(notation) as Expression;
    play.totals([], () => {
      const chances = chancesOf(expression);
      return chances && chances.length <= MOST_TOTALS ? chances : undefined;
    });
    const { total } = play.dice.expression('roll', expression, roller);
    return [diceRolled({ notation, character, total })];
  },
});
