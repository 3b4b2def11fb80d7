import { drawCards } from './cards.js';
import { type Die, type Faces, type Roll, rollOf, type RollRequest, totalOf } from './roll.js';
import { goesOn } from './scoring.js';

export function throwFaces(request: RollRequest, die: Die): Faces {
  const { kind, count, sides, out = [] } = request;
  if (kind === 'cards') return drawCards(count, out, die);
  const faces: number[] = [];
  for (let settled = 0; settled < count; settled++) {
    let nth = 0;
    do faces.push(die(sides));
    while (goesOn(request, faces.at(-1)!, ++nth));
  }
  return faces;
}

export function throwDice(request: RollRequest, die: Die): Roll {
  const faces = throwFaces(request, die);
  return rollOf(request, faces, totalOf(request.kind, faces), 'ledger');
}
