import type { RollKind } from '#dice';

/** How many dice of each sort were rolled, by `kind:sides`. */
export type Handful = Record<string, number>;

type Complex = [re: number, im: number];

/** One fair die. `wave` is its characteristic function. */
interface FairDie {
  min: number;
  max: number;
  mean: number;
  variance: number;
  wave(angle: number): Complex;
}

const turned = (length: number, angle: number): Complex => [length * Math.cos(angle), length * Math.sin(angle)];

/** The sum of e^(i angle x) for `count` whole numbers x from `first`. */
const run = (angle: number, first: number, count: number): Complex =>
  turned(Math.sin((count * angle) / 2) / Math.sin(angle / 2), angle * (first + (count - 1) / 2));

function evenDie(min: number, sides: number): FairDie {
  const wave = (angle: number): Complex => run(angle, min, sides).map((part) => part / sides) as Complex;
  return { min, max: min + sides - 1, mean: min + (sides - 1) / 2, variance: (sides ** 2 - 1) / 12, wave };
}

/** Some number of top faces, then one that is not. */
function explodingDie(sides: number): FairDie {
  return {
    min: 1,
    max: Infinity,
    mean: (sides * (sides + 1)) / (2 * (sides - 1)),
    variance: sides ** 3 / (sides - 1) ** 2 + (sides * (sides - 2)) / 12,
    wave(angle) {
      const [a, b] = run(angle, 1, sides - 1);
      const [c, d] = [sides - Math.cos(angle * sides), -Math.sin(angle * sides)];
      return [(a * c + b * d) / (c * c + d * d), (b * c - a * d) / (c * c + d * d)];
    },
  };
}

export function fairDie(kind: RollKind, sides: number): FairDie {
  return kind === 'odd' ? evenDie(0, 2) : kind === 'exploding' ? explodingDie(sides) : evenDie(1, sides);
}

export interface Luck {
  expected: number;
  zScore: number | null;
  pValue: number;
}

/** Smaller chances are lost in rounding, and are given as this. */
export const LEAST_P = 1e-12;
/** Enough for exact answers unless dice have thousands of sides, and for three decimals then. */
const MOST_WAVES = 4096;
const NO_WAVE = 1e-18;

const rounded = (value: number): number => Number(value.toFixed(12));

/** How a total compares with what fair dice give. The p-value is twice the chance of the nearer tail, at most 1. */
export function luckOf(handful: Handful, total: number): Luck {
  const dice = Object.entries(handful)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([sort, count]) => {
      const [kind, sides] = sort.split(':');
      return { count, sides: Number(sides), ...fairDie(kind as RollKind, Number(sides)) };
    });
  const sum = (of: 'min' | 'max' | 'mean' | 'variance'): number =>
    dice.reduce((all, die) => all + die.count * die[of], 0);
  const [expected, variance] = [sum('mean'), sum('variance')];
  if (variance === 0) return { expected, zScore: null, pValue: 1 };

  // Beyond this reach lies less than rounding can show, the long tail of an exploding die included.
  const tails = dice.map(({ max, sides }) => (max === Infinity ? (40 * sides) / Math.log(sides) : 0));
  const reach = 10 * Math.sqrt(variance) + Math.max(...tails);
  const low = Math.max(sum('min'), Math.floor(expected - reach));
  const high = Math.min(sum('max'), Math.ceil(expected + reach));
  // An exploding d2 gives only odd totals, however many are rolled, so its wave comes back unless other dice damp it.
  const others = dice.filter(({ max, sides }) => max < Infinity || sides > 2);
  const damping = others.reduce((all, die) => all + die.count * die.variance, 0);
  const isSmooth = dice.every((die) => damping >= 40 * die.variance);
  const tail = total < low || total > high ? 0 : smallerTail(dice, { low, high, total, isSmooth });
  return luckFrom(total, expected, variance, tail);
}

/** The same from the normal curve, for a mix of so many sorts of dice that the exact distribution would take too long. */
export function roughLuckOf(expected: number, variance: number, total: number): Luck {
  const x = Math.max(0, Math.abs(total - expected) - 0.5) / Math.sqrt(2 * variance);
  // Abramowitz and Stegun's formula 7.1.26 for erfc, good to seven decimals.
  const t = 1 / (1 + 0.3275911 * x);
  const series = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592].reduce(
    (all, a) => (all + a) * t,
    0,
  );
  return luckFrom(total, expected, variance, (series * Math.exp(-x * x)) / 2);
}

const luckFrom = (total: number, expected: number, variance: number, tail: number): Luck => ({
  expected: Number(expected.toPrecision(14)),
  zScore: rounded((total - expected) / Math.sqrt(variance)) || 0,
  pValue: Math.min(1, Math.max(LEAST_P, rounded(2 * tail))),
});

/**
 * The exact distribution of a sum is the inverse Fourier transform of the product of its dice's waves. Unlike a
 * convolution this costs no more for a million dice than for a hundred, since with many the waves soon die out.
 */
function smallerTail(
  dice: readonly (FairDie & { count: number })[],
  { low, high, total, isSmooth }: { low: number; high: number; total: number; isSmooth: boolean },
): number {
  const width = (high - low + 1) | 1;
  const spans = [
    { first: low, count: total - low + 1 },
    { first: total, count: high - total + 1 },
  ];
  const tails = spans.map(({ count }) => count);
  for (let k = 1; k <= Math.min((width - 1) / 2, MOST_WAVES); k++) {
    const angle = (2 * Math.PI * k) / width;
    let [length, phase] = [1, 0];
    for (const die of dice) {
      const [re, im] = die.wave(angle);
      length *= Math.sqrt(re * re + im * im) ** die.count;
      phase += Math.atan2(im, re) * die.count;
      if (length < NO_WAVE) break;
    }
    if (length < NO_WAVE) {
      if (isSmooth) break;
      continue;
    }
    const [re, im] = turned(length, phase);
    spans.forEach(({ first, count }, side) => {
      const [spanRe, spanIm] = run(angle, first, count);
      tails[side]! += 2 * (re * spanRe + im * spanIm);
    });
  }
  return Math.min(...tails) / width;
}
