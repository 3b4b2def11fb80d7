import type { LoggedRoll, Term } from '../message.js';
import type { Reading, Thrown } from '../reading.js';
import { at, fieldsOf, isFields, listOf, numberOf } from '../values.js';

const MOST_DEPTH = 60;
const MOST_EXPLOSIONS = 100;

/** A compounding die shows all its throws as one number: its top face some times over, and then another. */
export function uncompounded(thrown: readonly Thrown[], sides = 0): Thrown[] {
  return thrown.flatMap((each) => {
    const tops = Math.floor(((each.face ?? 0) - 1) / sides);
    if (!(tops > 0 && tops <= MOST_EXPLOSIONS)) return [each];
    return [...Array<Thrown>(tops).fill({ ...each, face: sides }), { ...each, face: each.face! - tops * sides }];
  });
}

/** A penetrating die takes 1 from each throw that follows its top face. */
function unpenetrated(thrown: readonly Thrown[], sides?: number): Thrown[] {
  let last: number | undefined;
  return thrown.map((each) => ({ ...each, face: (last = (each.face ?? NaN) + (last === sides ? 1 : 0)) }));
}

function termsIn(part: unknown, reading: Reading, depth = 0): Term[] {
  if (depth > MOST_DEPTH) return [];
  if (Array.isArray(part)) return part.flatMap((each) => termsIn(each, reading, depth + 1));
  // A group's own results are sums, and a rollable table's are rows.
  if (!isFields(part) || part.table) return [];
  if (part.type !== 'R') return termsIn(part.rolls, reading, depth + 1);
  const sides = part.fate ? 3 : numberOf(part.sides);
  const thrown = listOf(part.results).map((each) => ({ face: numberOf(at(each, 'v')), isDropped: !!at(each, 'd') }));
  const { compounding, penetrating } = fieldsOf(part.mods);
  const faces = compounding ? uncompounded(thrown, sides) : penetrating ? unpenetrated(thrown, sides) : thrown;
  return reading.term(sides, faces, Boolean(part.fate));
}

export function rollOf(formula: string | undefined, result: unknown, reading: Reading): LoggedRoll {
  return { formula, total: numberOf(at(result, 'total')), dice: termsIn(result, reading) };
}
