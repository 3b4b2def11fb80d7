import { MAX_DICE, MAX_EXPRESSION, MAX_SIDES, type Unreadable } from '#dice';
import { msg } from './locales/index.js';
import { excerpt, type Words } from './words.js';

const PROBLEMS: Record<Exclude<Unreadable['problem'], 'syntax'>, Words> = {
  tooLong: msg('It is longer than {most} characters.', { most: MAX_EXPRESSION }),
  noDice: msg('It has no die to roll.'),
  diceInFormula: msg('A formula cannot roll dice.'),
  namesInFreeRoll: msg('A free roll has no sheet to read, so write a number in place of each @name.'),
  diceInDice: msg('Dice cannot decide how many other dice are rolled, or their size.'),
  oneArgument: msg('floor and ceil take one number each.'),
  tooManyDice: msg('It has more than {most} dice.', { most: MAX_DICE }),
  sides: msg('A die has from 2 to {most} sides.', { most: MAX_SIDES }),
  hugeNumber: msg('A number in it is too large.'),
  modifiers: msg('Those ways of keeping, rerolling, exploding or counting dice do not go together.'),
  keepsTooMany: msg('It keeps more dice than it rolls, or none at all.'),
  endless: msg('Its dice would be rolled again for ever.'),
};

/** Why `text` is not dice notation or a formula, as a sentence. */
export function unreadableWords(unreadable: Unreadable, text: string): Words {
  if (unreadable.problem !== 'syntax') return PROBLEMS[unreadable.problem];
  const rest = text.slice(unreadable.at).trim();
  return rest
    ? msg('It stops making sense at “{rest}”.', { rest: excerpt(rest, 20) })
    : msg('It ends too soon: something is missing after it.');
}
