import { ROLL_DICE } from '#campaign';
import { diceIn, evaluate, type Expression, isUnreadable, readFreeRoll } from '#dice';
import { PARTY } from '#ruleset';
import { msg } from '../locales/index.js';
import { Doubt } from './doubt.js';
import { type Shape } from './reading.js';

const FACES = /^\d+(?:(?: ?[,+;/] ?| (?:and |e |y )?)\d+)*$/i;

/** Deals the faces out to the terms in order. The last takes whatever is left, so that a miscount is refused. */
function dealt(expression: Expression, faces: number[]): Record<string, number[]> {
  const terms = diceIn(expression);
  return Object.fromEntries(
    terms.map(({ count }, index) => [
      index === 0 ? 'roll' : `roll:${index + 1}`,
      faces.splice(0, index === terms.length - 1 ? faces.length : evaluate(count)),
    ]),
  );
}

/** Reads "2d6+1: 4 3", and perhaps a reason in brackets. The ledger never rolls for a line. */
export const readRoll: Shape = (who, words) => {
  const [dice, after] = (words.keys[0] === 'a' || words.keys[0] === 'un' ? words.slice(1) : words).splitAt(
    (key) => key === ':',
  );
  const [result, aside] = after.slice(1).splitAt((key) => key === '(');
  const expression = readFreeRoll(dice.typed);
  if (isUnreadable(expression) && !/\d/.test(result.typed)) return undefined;
  if (isUnreadable(expression) || !FACES.test(result.typed))
    return new Doubt(msg('To enter a roll, give its dice and each face, such as “2d6+1: 4 3”.'));
  return {
    command: { type: ROLL_DICE, data: { notation: dice.typed, character: who === PARTY ? undefined : who } },
    dice: dealt(expression, result.typed.match(/\d+/g)!.map(Number)),
    saysMore: aside.length > 0,
  };
};
