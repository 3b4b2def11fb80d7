import { type FaceRange, MAX_DICE, MAX_SIDES, type RollRequest, type Scoring } from '../roll.js';
import { evaluate, fold, type Names, NO_NAMES, numbers, roundedDown } from './arithmetic.js';
import { type Bound, diceIn, type DiceNode, type Expression } from './tree.js';

/** One term's dice, with every figure worked out. */
export type Handful = Pick<RollRequest, 'kind' | 'count' | 'sides' | 'scoring'>;

const within = (value: number, min: number, max: number): number => Math.max(min, Math.min(max, value));

function rangeOf(comparator: Bound, face: number, sides: number): FaceRange {
  const [min, max] = {
    '=': [face, face],
    '<': [1, face - 1],
    '<=': [1, face],
    '>': [face + 1, sides],
    '>=': [face, sides],
  }[comparator];
  return { min: within(min!, 1, sides + 1), max: within(max!, 0, sides) };
}

/** A figure that comes from a sheet can be anything, so each is brought within what can be rolled. */
export function handfulOf(node: DiceNode, names: Names = NO_NAMES): Handful {
  const whole = (expression: Expression): number => roundedDown(evaluate(expression, names));
  const count = within(whole(node.count), 0, MAX_DICE);
  const sides = within(whole(node.sides), 2, MAX_SIDES);
  const scoring: Scoring = node.die === 'fate' ? { fate: true } : {};
  let kind: Handful['kind'] = node.die === 'odd' ? 'odd' : 'sum';
  for (const modifier of node.modifiers) {
    if (modifier.does === 'explode') kind = 'exploding';
    else if ('amount' in modifier) {
      const amount = within(whole(modifier.amount), 0, count);
      const other = modifier.end === 'highest' ? 'lowest' : 'highest';
      scoring.keep =
        modifier.does === 'keep' ? { end: modifier.end, count: amount } : { end: other, count: count - amount };
    } else {
      const range = rangeOf(modifier.comparator, whole(modifier.face), sides);
      if (modifier.does === 'count') scoring.successes = range;
      else scoring.reroll = { ...range, once: modifier.once || undefined };
    }
  }
  if (scoring.reroll && isEndless({ count, sides, scoring })) scoring.reroll.once = true;
  return { kind, count, sides, scoring: Object.keys(scoring).length > 0 ? scoring : undefined };
}

/** More rerolls than this are to be expected of no real game, and would not fit in an entry. */
const MOST_FACES_EXPECTED = 2 * MAX_DICE;

/** Whether rerolling until a face stands would never end, or take thousands of throws. */
export function isEndless({ count, sides, scoring }: Omit<Handful, 'kind'>): boolean {
  const reroll = scoring?.reroll;
  if (!reroll || reroll.once) return false;
  const standing = sides - Math.max(0, reroll.max - reroll.min + 1);
  return count * sides > MOST_FACES_EXPECTED * standing;
}

/** The total of dice notation, where `score` rolls each term in the order of the text. */
export function rollExpression(
  expression: Expression,
  names: Names,
  score: (handful: Handful, index: number) => number,
): number {
  const terms = diceIn(expression);
  const algebra = numbers((node) => score(handfulOf(node, names), terms.indexOf(node)));
  return roundedDown(fold(expression, algebra, names, true));
}
