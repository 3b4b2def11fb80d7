import { CharacterId, DiceNotation, excerpt, Int, kit } from '#ruleset';
import { msg } from '../../locales/index.js';

const { rule, event } = kit();

class FreeRoll {
  @DiceNotation() notation!: string;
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

export const ROLL_DICE = 'RollDice';

export const rollDice = rule({
  type: ROLL_DICE,
  label: msg('Roll dice'),
  data: FreeRoll,
  rolls: ['roll'],
  player: ({ character }) => (character ? [character] : []),
  decide(play, { notation, character }) {
    const { total } = play.dice.notation('roll', notation, character ? play.character(character) : undefined);
    return [diceRolled({ notation, character, total })];
  },
});
