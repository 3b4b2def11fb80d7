import { drawCards } from './cards.js';
import { type Die, type Faces, type Roll, rollOf, type RollRequest, totalOf } from './roll.js';

export function throwFaces({ kind, count, sides, out = [] }: RollRequest, die: Die): Faces {
  if (kind === 'cards') return drawCards(count, out, die);
  const faces: number[] = [];
  for (let settled = 0; settled < count;) {
    const face = die(sides);
    faces.push(face);
    if (kind !== 'exploding' || face < sides) settled++;
  }
  return faces;
}

export function throwDice(request: RollRequest, die: Die): Roll {
  const faces = throwFaces(request, die);
  return rollOf(request, faces, totalOf(request.kind, faces), 'ledger');
}
