import { DECK } from './cards.js';
import { type GivenRoll, type Roll, rollOf, type RollRequest, totalOf } from './roll.js';

/** Why a table's roll cannot be the one that was asked for. */
export type Misfit = 'notFaces' | 'count' | 'value';

export function readGivenRoll(request: RollRequest, given: GivenRoll): Roll | Misfit {
  if (typeof given === 'number') {
    if (request.kind !== 'odd') return 'notFaces';
    return isWithin(given, 0, request.count) ? rollOf(request, [], given, 'table') : 'value';
  }
  const misfit = request.kind === 'cards' ? checkCards(request, given) : checkDice(request, given);
  return misfit ?? rollOf(request, given, totalOf(request.kind, given), 'table');
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function checkDice({ kind, count, sides }: RollRequest, faces: unknown[]): Misfit | undefined {
  if (!faces.every((face) => isWithin(face, 1, sides))) return 'value';
  if (kind !== 'exploding') return faces.length === count ? undefined : 'count';
  const settled = faces.filter((face) => face !== sides).length;
  return settled === count && faces.at(-1) !== sides ? undefined : 'count';
}

function checkCards({ count, out = [] }: RollRequest, cards: unknown[]): Misfit | undefined {
  const inDeck = (card: unknown): boolean => typeof card === 'string' && DECK.includes(card) && !out.includes(card);
  if (!cards.every(inDeck) || new Set(cards).size < cards.length) return 'value';
  return cards.length === count ? undefined : 'count';
}

/** @deprecated The same as `GivenRoll`. */
export type TableRoll = GivenRoll;
/** @deprecated The same as `readGivenRoll`. */
export const readTableRoll = readGivenRoll;
