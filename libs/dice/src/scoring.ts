import { isAmong, type Roll, type RollRequest } from './roll.js';

type Dice = Pick<RollRequest, 'kind' | 'sides' | 'scoring'>;

/** Whether a die is thrown again after showing `face` on its `nth` throw. */
export function goesOn({ kind, sides, scoring }: Dice, face: number, nth: number): boolean {
  if (kind === 'exploding') return face === sides;
  const reroll = scoring?.reroll;
  return reroll !== undefined && isAmong(reroll, face) && (nth === 1 || !reroll.once);
}

/** The indexes of each die's faces. A die that still has to be thrown again is left out. */
export function throwsByDie(dice: Dice, faces: readonly number[]): number[][] {
  const byDie: number[][] = [];
  let current: number[] = [];
  faces.forEach((face, index) => {
    if (goesOn(dice, face, current.push(index))) return;
    byDie.push(current);
    current = [];
  });
  return byDie;
}

export function worthOf({ kind, scoring }: Dice, face: number): number {
  if (kind === 'odd') return face % 2;
  if (scoring?.successes) return Number(isAmong(scoring.successes, face));
  return scoring?.fate ? face - 2 : face;
}

/** What a roll is worth to its expression, and the indexes of the faces that do not count: rerolled, or not kept. */
export function scoreOf(dice: Dice, faces: readonly number[]): { value: number; dropped: number[] } {
  const sum = (indexes: readonly number[], of: (face: number) => number): number =>
    indexes.reduce((total, index) => total + of(faces[index]!), 0);
  let standing = throwsByDie(dice, faces).map((throws) => (dice.kind === 'exploding' ? throws : throws.slice(-1)));
  const keep = dice.scoring?.keep;
  if (keep) {
    const direction = keep.end === 'highest' ? -1 : 1;
    standing = standing.sort((a, b) => direction * (sum(a, Number) - sum(b, Number))).slice(0, keep.count);
  }
  const counted = new Set(standing.flat());
  return {
    value: sum([...counted], (face) => worthOf(dice, face)),
    dropped: [...faces.keys()].filter((index) => !counted.has(index)),
  };
}

/** Odd dice that were given only as a count have no faces to score. */
export function valueOf(roll: Roll): number {
  return roll.scoring ? scoreOf(roll, roll.faces as number[]).value : (roll.total ?? 0);
}
