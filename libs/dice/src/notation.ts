import { MAX_DICE, type RollKind } from './roll.js';

export interface DiceTerm {
  sign: 1 | -1;
  kind: Exclude<RollKind, 'cards'>;
  count: number;
  sides: number;
}

export interface Notation {
  dice: DiceTerm[];
  modifier: number;
}

export const MAX_SIDES = 1_000_000;
const MAX_MODIFIER = 1_000_000;
const TERM = /^([+-]?)(?:(\d*)d(?:(d)|(\d+|%)(!?))|(\d+))$/;

/** Reads `2d6+3`, `d20`, `d%`, `1d10!` (exploding), `4dd` (odd dice) and sums of them; nothing if it is not that. */
export function parseNotation(text: string): Notation | undefined {
  const notation: Notation = { dice: [], modifier: 0 };
  for (const part of text.toLowerCase().split(/(?=[+-])/)) {
    if (part.trim() === '') continue;
    const match = TERM.exec(part.trim().replace(/^([+-])\s+/, '$1'));
    if (!match) return undefined;
    const [, signText, count, odd, sides, explodes, flat] = match;
    const sign = signText === '-' ? -1 : 1;
    if (flat) notation.modifier += sign * Number(flat);
    else {
      const kind = odd ? 'odd' : explodes ? 'exploding' : 'sum';
      notation.dice.push({
        sign,
        kind,
        count: Number(count || 1),
        sides: odd ? 6 : sides === '%' ? 100 : Number(sides),
      });
    }
  }
  return isPlayable(notation) ? notation : undefined;
}

function isPlayable({ dice, modifier }: Notation): boolean {
  return (
    dice.length > 0 &&
    dice.every(({ count, sides }) => count >= 1 && sides >= 2 && sides <= MAX_SIDES) &&
    dice.reduce((sum, { count }) => sum + count, 0) <= MAX_DICE &&
    Math.abs(modifier) <= MAX_MODIFIER
  );
}
