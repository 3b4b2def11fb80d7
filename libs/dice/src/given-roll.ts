import { DECK } from './cards.js';
import { type Faces, type GivenRoll, type Roll, rollOf, type RollRequest, totalOf } from './roll.js';
import { throwsByDie } from './scoring.js';

/** Why a table's roll cannot be the one that was asked for. */
export type Misfit = 'notFaces' | 'count' | 'value';

export function readGivenRoll(request: RollRequest, given: GivenRoll): Roll | Misfit {
  if (typeof given === 'number') {
    if (request.kind !== 'odd') return 'notFaces';
    return isWithin(given, 0, request.count) ? rollOf(request, [], given, 'table') : 'value';
  }
  const faces = withZeroAsTop(request, given);
  const misfit = request.kind === 'cards' ? checkCards(request, faces) : checkDice(request, faces);
  return misfit ?? rollOf(request, faces, totalOf(request.kind, faces), 'table');
}

function isWithin(value: unknown, min: number, max: number): boolean {
  return typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;
}

function checkDice(request: RollRequest, faces: unknown[]): Misfit | undefined {
  if (!faces.every((face) => isWithin(face, 1, request.sides))) return 'value';
  const byDie = throwsByDie(request, faces as number[]);
  return byDie.length === request.count && (byDie.at(-1)?.at(-1) ?? -1) === faces.length - 1 ? undefined : 'count';
}

/** A real d10 shows 0 for 10, and percentile dice show 00 for 100. */
function withZeroAsTop({ sides }: RollRequest, faces: Faces): Faces {
  return sides === 10 || sides === 100 ? (faces.map((face) => (face === 0 ? sides : face)) as Faces) : faces;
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
