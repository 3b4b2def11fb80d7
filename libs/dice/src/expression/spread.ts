import { Distribution } from '../distribution.js';
import { isAmong } from '../roll.js';
import { worthOf } from '../scoring.js';
import { type Algebra, fold, type Names, NO_NAMES, roundedDown } from './arithmetic.js';
import { type Handful, handfulOf } from './terms.js';
import { diceIn, type Expression } from './tree.js';

/** The chance of each value. Unlike a `Distribution` it is sparse, which suits products such as `d6 * 1000`. */
type Spread = Map<number, number>;

/** About a twentieth of a second. A count of steps, not a clock, so that the same dice always have odds or never do. */
const MOST_STEPS = 1_000_000;

/** Each face is listed, sorted and given its worth before any is added up. Charged first, a huge die is given up at once. */
const STEPS_PER_FACE = 10;

class TooLarge extends Error {}

const certain = (value: number): Spread => new Map([[value, 1]]);

function add(spread: Spread, value: number, chance: number): void {
  if (chance > 0) spread.set(value, (spread.get(value) ?? 0) + chance);
}

/** Works out spreads until its steps are used up. */
class Calculator {
  private steps = 0;

  map(of: Spread, change: (value: number) => number): Spread {
    return this.join(of, certain(0), change);
  }

  join(left: Spread, right: Spread, join: (left: number, right: number) => number, into: Spread = new Map()): Spread {
    this.spend(left.size * right.size);
    for (const [a, chanceOfA] of left) for (const [b, chanceOfB] of right) add(into, join(a, b), chanceOfA * chanceOfB);
    return into;
  }

  handful(handful: Handful): Spread {
    const { count, scoring } = handful;
    const die = this.die(handful);
    const worth = (face: number): number => worthOf(handful, face);
    if (handful.kind !== 'exploding')
      return scoring?.keep ? this.kept(die, count, scoring.keep, worth) : this.times(this.map(die, worth), count);
    // An exploding die of `sides` that came to 14 showed its top face twice and then a 2.
    const { sides } = handful;
    const chainWorth = (sum: number): number => Math.floor(sum / sides) * worth(sides) + worth(sum % sides);
    return scoring?.keep
      ? this.kept(die, count, scoring.keep, chainWorth)
      : this.times(this.map(die, chainWorth), count);
  }

  private spend(steps: number): void {
    this.steps += steps;
    if (this.steps > MOST_STEPS) throw new TooLarge();
  }

  /** What one die comes to after its rerolls or explosions. */
  private die({ kind, sides, scoring: { reroll } = {} }: Handful): Spread {
    this.spend(STEPS_PER_FACE * sides);
    if (kind === 'exploding') return Distribution.explodingDie(sides).chances();
    const spread: Spread = new Map();
    const rerolled = reroll ? Math.max(0, reroll.max - reroll.min + 1) : 0;
    for (let face = 1; face <= sides; face++) {
      const stands = Number(!reroll || !isAmong(reroll, face));
      add(spread, face, reroll?.once ? (stands + rerolled / sides) / sides : stands && 1 / (sides - rerolled));
    }
    return spread;
  }

  private times(one: Spread, count: number): Spread {
    if (count === 0) return certain(0);
    const half = this.times(one, Math.floor(count / 2));
    const twice = this.join(half, half, (a, b) => a + b);
    return count % 2 === 1 ? this.join(twice, one, (a, b) => a + b) : twice;
  }

  /** Goes through the faces from the kept end, tracking how many dice have shown a face so far and what the kept ones are worth. */
  private kept(
    die: Spread,
    count: number,
    keep: { end: string; count: number },
    worth: (face: number) => number,
  ): Spread {
    const faces = [...die].sort(([a], [b]) => (keep.end === 'highest' ? b - a : a - b));
    const chanceFrom = faces.map(([, chance]) => chance);
    for (let index = faces.length - 2; index >= 0; index--) chanceFrom[index]! += chanceFrom[index + 1]!;
    const done: Spread = keep.count === 0 ? certain(0) : new Map<number, number>();
    let bySeen: Spread[] = keep.count === 0 ? [] : [certain(0)];
    faces.forEach(([face, chance], index) => {
      const next: Spread[] = [];
      bySeen.forEach((sums, seen) => {
        this.spend((count - seen) ** 2);
        binomial(count - seen, chance / chanceFrom[index]!).forEach((chanceOfThese, these) => {
          const gain = new Map([[Math.min(these, keep.count - seen) * worth(face), chanceOfThese]]);
          const into = seen + these >= keep.count ? done : (next[seen + these] ??= new Map());
          this.join(sums, gain, (a, b) => a + b, into);
        });
      });
      bySeen = next;
    });
    return done;
  }
}

/** The chances that 0, 1, 2… of `tries` succeed. */
function binomial(tries: number, chance: number): number[] {
  let row = [1];
  for (let tried = 0; tried < tries; tried++) {
    const last = row;
    row = [...last, 0].map((each, index) => each * (1 - chance) + (last[index - 1] ?? 0) * chance);
  }
  return row;
}

function calculated<T>(work: (calculator: Calculator) => T): T | undefined {
  try {
    return work(new Calculator());
  } catch (error) {
    if (error instanceof TooLarge) return undefined;
    throw error;
  }
}

function totals(calculator: Calculator, expression: Expression, names: Names, dice: Algebra<Spread>['dice']): Spread {
  const algebra: Algebra<Spread> = {
    fixed: certain,
    dice,
    map: (of, change) => calculator.map(of, change),
    join: (left, right, join) => calculator.join(left, right, join),
  };
  return calculator.map(fold(expression, algebra, names, true), roundedDown);
}

export interface Chance {
  total: number;
  chance: number;
}

/** The exact chance of each total, lowest first; nothing when that is too much work. */
export function chancesOf(expression: Expression, names: Names = NO_NAMES): Chance[] | undefined {
  return calculated((calculator) =>
    [...totals(calculator, expression, names, (node) => calculator.handful(handfulOf(node, names)))]
      .map(([total, chance]) => ({ total, chance }))
      .sort((a, b) => a.total - b.total),
  );
}

/** The same, split by what the first term alone comes to, for a rule such as "a natural 20 always hits". */
export function chancesByNatural(expression: Expression, names: Names): (Chance & { natural: number })[] | undefined {
  return calculated((calculator) => {
    const terms = diceIn(expression);
    const spreads = new Map(terms.map((node) => [node, calculator.handful(handfulOf(node, names))]));
    return [...((terms[0] && spreads.get(terms[0])) ?? certain(0))].flatMap(([natural, chanceOfIt]) => {
      const given = totals(calculator, expression, names, (node) =>
        node === terms[0] ? certain(natural) : spreads.get(node)!,
      );
      return [...given].map(([total, chance]) => ({ total, natural, chance: chance * chanceOfIt }));
    });
  });
}
