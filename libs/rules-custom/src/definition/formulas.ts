import { LRUCache } from 'lru-cache';
import { type Expression, isUnreadable, namesIn, readFormula, readGameRoll, type Unreadable } from '#dice';

export type Formula = string | number;

type Reader = (formula: Formula) => Expression | Unreadable;

/** A sheet is worked out after every entry, and reading its formulas would be most of that work. */
function remembering(read: (text: string) => Expression | Unreadable): Reader {
  const known = new LRUCache<string, Expression | Unreadable>({ max: 10_000, memoMethod: (text) => read(text) });
  return (formula) => (typeof formula === 'number' ? constant(formula) : known.memo(formula));
}

export const constant = (value: number): Expression => ({ kind: 'number', value });

export const tryFormula = remembering(readFormula);
export const tryDice = remembering(readGameRoll);

/** A stored game has been checked, but an `evolve` may not throw even on a forged one. */
const orZero = (read: Expression | Unreadable): Expression => (isUnreadable(read) ? constant(0) : read);

export const formulaOf = (formula: Formula): Expression => orZero(tryFormula(formula));
export const diceOf = (dice: Formula): Expression => orZero(tryDice(dice));

const named = new WeakMap<Expression, readonly string[]>();

export function namesOf(expression: Expression): readonly string[] {
  let names = named.get(expression);
  if (!names) named.set(expression, (names = namesIn(expression).map(({ name }) => name)));
  return names;
}

/** A weapon passes from hand to hand, so its damage names nobody's figures. */
export function isDamage(dice: Formula): boolean {
  const read = tryDice(dice);
  return !isUnreadable(read) && namesOf(read).length === 0;
}

/** A copy of the tree, with each node for which `swap` gives another replaced by a copy of that. */
export function swapped(tree: Expression, swap: (node: Expression) => Expression | undefined): Expression {
  const text = JSON.stringify(tree, (_key, part: unknown) =>
    typeof part === 'object' && part !== null && 'kind' in part ? (swap(part as Expression) ?? part) : part,
  );
  return JSON.parse(text) as Expression;
}

/** The text with something else in place of each `@name`. */
export function spelledOut(text: Formula, tree: Expression, say: (name: string) => string): string {
  return namesIn(tree)
    .toSorted((a, b) => b.at - a.at)
    .reduce((all, { name, at }) => all.slice(0, at) + say(name) + all.slice(at + name.length + 1), String(text));
}
