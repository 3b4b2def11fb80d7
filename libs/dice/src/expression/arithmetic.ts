import type { DiceNode, Expression, Operator } from './tree.js';

/** Every step of a sum stays within this, either way, so that whole numbers stay exact. */
export const MAX_RESULT = 1e15;

/** Gives the figure that an `@name` stands for. */
export type Names = (name: string) => number;

export const NO_NAMES: Names = () => 0;

/** `|| 0` also turns -0, which JSON cannot hold, into 0. */
const bounded = (value: number): number => Math.max(-MAX_RESULT, Math.min(MAX_RESULT, value)) || 0;

/** Rounds away the error of binary fractions first, so that 0.1 * 30 is 3 and not a hair more. */
const settled = (value: number): number => (Number.isInteger(value) ? value : Number(value.toPrecision(15)));

export const roundedDown = (value: number): number => Math.floor(settled(value)) || 0;

const OPERATIONS: Record<Operator, (left: number, right: number) => number | boolean> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => (right === 0 ? 0 : left / right),
  '=': (left, right) => settled(left) === settled(right),
  '!=': (left, right) => settled(left) !== settled(right),
  '<': (left, right) => settled(left) < settled(right),
  '<=': (left, right) => settled(left) <= settled(right),
  '>': (left, right) => settled(left) > settled(right),
  '>=': (left, right) => settled(left) >= settled(right),
  and: (left, right) => left !== 0 && right !== 0,
  or: (left, right) => left !== 0 || right !== 0,
};

const ROUNDINGS = { floor: roundedDown, ceil: (value: number): number => -roundedDown(-value) || 0 };

/** What an expression is worked out in: plain numbers when it is rolled, and spreads of chances for its odds. */
export interface Algebra<T> {
  fixed(value: number): T;
  dice(node: DiceNode): T;
  map(of: T, change: (value: number) => number): T;
  join(left: T, right: T, join: (left: number, right: number) => number): T;
}

/**
 * Works an expression out, from left to right. A comparison is 1 or 0, and a division by zero is 0. With `wholeDivision`
 * each division rounds down, except inside `floor` and `ceil`, which say how to round.
 */
export function fold<T>(node: Expression, algebra: Algebra<T>, names: Names, wholeDivision: boolean): T {
  const inner = (child: Expression, whole = wholeDivision): T => fold(child, algebra, names, whole);
  switch (node.kind) {
    case 'number':
      return algebra.fixed(bounded(node.value));
    case 'name':
      return algebra.fixed(bounded(names(node.name)));
    case 'dice':
      return algebra.dice(node);
    case 'negative':
      return algebra.map(inner(node.of), (value) => -value || 0);
    case 'call': {
      const { name, args } = node;
      if (name === 'floor' || name === 'ceil') return algebra.map(inner(args[0]!, false), ROUNDINGS[name]);
      return args.map((arg) => inner(arg)).reduce((left, right) => algebra.join(left, right, Math[name]));
    }
    case 'binary': {
      const operate = OPERATIONS[node.operator];
      const round = wholeDivision && node.operator === '/' ? roundedDown : Number;
      return algebra.join(inner(node.left), inner(node.right), (left, right) =>
        round(bounded(Number(operate(left, right)))),
      );
    }
  }
}

export function numbers(dice: (node: DiceNode) => number): Algebra<number> {
  return {
    fixed: (value) => value,
    dice,
    map: (of, change) => change(of),
    join: (left, right, join) => join(left, right),
  };
}

const WITHOUT_DICE = numbers(() => 0);

/** The value of a formula, which may have a fraction. It never throws. */
export function evaluate(formula: Expression, names: Names = NO_NAMES): number {
  return settled(fold(formula, WITHOUT_DICE, names, false));
}
