import { MAX_DICE, MAX_SIDES } from '../roll.js';
import { evaluate } from './arithmetic.js';
import { parse, SyntaxError as GrammarError } from './parser.js';
import { handfulOf } from './terms.js';
import { diceIn, type DiceNode, type Expression, namesIn, nodesOf } from './tree.js';

export const MAX_EXPRESSION = 500;
const MAX_CONSTANT = 1_000_000;

export type Unreadable =
  /** `at` is where the text stops making sense. */
  | { problem: 'syntax'; at: number }
  | {
      problem:
        | 'tooLong'
        | 'noDice'
        | 'diceInFormula'
        | 'namesInFreeRoll'
        | 'diceInDice'
        | 'oneArgument'
        | 'tooManyDice'
        | 'sides'
        | 'hugeNumber'
        | 'modifiers'
        | 'keepsTooMany'
        | 'endless';
    };

type Problem = Exclude<Unreadable['problem'], 'syntax'>;

export function isUnreadable(read: Expression | Unreadable): read is Unreadable {
  return 'problem' in read;
}

function read(
  text: string,
  startRule: string,
  check: (tree: Expression) => Problem | undefined,
): Expression | Unreadable {
  if (text.length > MAX_EXPRESSION) return { problem: 'tooLong' };
  try {
    const tree = parse(text, { startRule }) as Expression;
    const roundsSeveral = nodesOf(tree).some(
      (node) => node.kind === 'call' && ['floor', 'ceil'].includes(node.name) && node.args.length > 1,
    );
    const problem = roundsSeveral ? 'oneArgument' : check(tree);
    return problem ? { problem } : tree;
  } catch (error) {
    if (error instanceof GrammarError)
      return { problem: 'syntax', at: (error.location as { start: { offset: number } }).start.offset };
    throw error;
  }
}

/** Arithmetic, comparisons and `@names`, with no dice. */
export function readFormula(text: string): Expression | Unreadable {
  return read(text, 'Formula', (tree) => (diceIn(tree).length > 0 ? 'diceInFormula' : undefined));
}

/** Dice notation that may have `@names`, and may be a plain figure, as a game's own roll or damage is. */
export function readGameRoll(text: string): Expression | Unreadable {
  return read(text, 'Roll', checkDice);
}

/** Dice notation as a player types it. */
export function readFreeRoll(text: string): Expression | Unreadable {
  return read(text, 'Roll', (tree) => {
    if (namesIn(tree).length > 0) return 'namesInFreeRoll';
    if (diceIn(tree).length === 0) return 'noDice';
    return checkDice(tree) ?? (Math.abs(evaluate(tree)) > MAX_CONSTANT ? 'hugeNumber' : undefined);
  });
}

function checkDice(tree: Expression): Problem | undefined {
  const terms = diceIn(tree);
  if (terms.some((term) => diceIn(term).length > 1)) return 'diceInDice';
  if (terms.some(hasClashingModifiers)) return 'modifiers';
  // The figures of the others are known only when they are rolled, and are then brought within bounds.
  const known = terms.filter((term) => namesIn(term).length === 0);
  const counts = known.map(({ count }) => evaluate(count));
  if (counts.some((count) => count < 1)) return 'noDice';
  if (counts.reduce((sum, count) => sum + count, 0) > MAX_DICE) return 'tooManyDice';
  return known.map(checkTerm).find(Boolean);
}

function hasClashingModifiers({ die, modifiers }: DiceNode): boolean {
  const does = modifiers.map((each) => (each.does === 'drop' ? 'keep' : each.does));
  const has = (...some: typeof does): boolean => some.every((each) => does.includes(each));
  if (die !== 'plain') return does.some((each) => die === 'odd' || each !== 'keep') || does.length > 1;
  return new Set(does).size < does.length || has('explode', 'reroll') || has('explode', 'keep', 'count');
}

function checkTerm(term: DiceNode): Problem | undefined {
  const sides = evaluate(term.sides);
  if (sides === 1 && term.modifiers.some(({ does }) => does === 'explode' || does === 'reroll')) return 'endless';
  if (sides < 2 || sides > MAX_SIDES) return 'sides';
  const { count, scoring } = handfulOf(term);
  for (const modifier of term.modifiers) {
    if ('amount' in modifier && (evaluate(modifier.amount) > count || scoring?.keep?.count === 0))
      return 'keepsTooMany';
    // `handfulOf` cuts an endless reroll short, which a typed one should not be without a word.
    if (modifier.does === 'reroll' && !modifier.once && scoring?.reroll?.once) return 'endless';
  }
  return undefined;
}
