import { isUnreadable, readFreeRoll } from './expression/read.js';
import { handfulOf } from './expression/terms.js';
import type { Expression } from './expression/tree.js';
import type { RollKind } from './roll.js';

export interface DiceTerm {
  sign: 1 | -1;
  kind: Exclude<RollKind, 'cards'>;
  count: number;
  sides: number;
}

/** Dice that are simply added up, as a weapon's damage is. */
export interface Notation {
  dice: DiceTerm[];
  modifier: number;
}

/** Reads `2d6+3`, `d20`, `d%`, `1d10!` (exploding), `4dd` (odd dice) and sums of them; nothing if it is not that. */
export function parseNotation(text: string): Notation | undefined {
  const expression = readFreeRoll(text);
  const notation: Notation = { dice: [], modifier: 0 };
  return !isUnreadable(expression) && addTo(notation, expression, 1) ? notation : undefined;
}

function addTo(notation: Notation, node: Expression, sign: 1 | -1): boolean {
  const opposite = sign === 1 ? -1 : 1;
  switch (node.kind) {
    case 'number':
      notation.modifier += sign * node.value;
      return Number.isInteger(node.value);
    case 'dice': {
      const { kind, count, sides, scoring } = handfulOf(node);
      notation.dice.push({ sign, kind: kind as DiceTerm['kind'], count, sides });
      return !scoring;
    }
    case 'negative':
      return addTo(notation, node.of, opposite);
    case 'binary':
      return (
        (node.operator === '+' || node.operator === '-') &&
        addTo(notation, node.left, sign) &&
        addTo(notation, node.right, node.operator === '+' ? sign : opposite)
      );
    default:
      return false;
  }
}
