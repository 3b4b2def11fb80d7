export interface Odds {
  success: number;
  tie: number;
  failure: number;
}

/** An exploding die's tail is followed until what is left is smaller than a double can show beside 1. */
const NEGLIGIBLE = 2 ** -64;
const RESCALE_ABOVE = 2 ** 200;

/** The exact spread of a whole-number result. Weights count equally likely ways, so small cases divide exactly. */
export class Distribution {
  private readonly weights: readonly number[];
  private readonly ways: number;

  private constructor(
    readonly min: number,
    weights: readonly number[],
  ) {
    const ways = weights.reduce((sum, weight) => sum + weight, 0);
    const scale = ways > RESCALE_ABOVE ? 2 ** -Math.floor(Math.log2(ways)) : 1;
    this.weights = scale === 1 ? weights : weights.map((weight) => weight * scale);
    this.ways = ways * scale;
  }

  static fixed(value: number): Distribution {
    return new Distribution(value, [1]);
  }

  static die(sides: number): Distribution {
    return new Distribution(1, new Array<number>(sides).fill(1));
  }

  static oddDice(count: number): Distribution {
    return new Distribution(0, [1, 1]).times(count);
  }

  static explodingDie(sides: number): Distribution {
    const weights: number[] = [];
    for (let weight = 1; weight > NEGLIGIBLE; weight /= sides) {
      for (let face = 1; face <= sides; face++) weights.push(face < sides ? weight : 0);
    }
    return new Distribution(1, weights);
  }

  get max(): number {
    return this.min + this.weights.length - 1;
  }

  plus(other: Distribution | number): Distribution {
    if (typeof other === 'number') return new Distribution(this.min + other, this.weights);
    const weights = new Array<number>(this.weights.length + other.weights.length - 1).fill(0);
    this.weights.forEach((mine, i) => other.weights.forEach((theirs, j) => (weights[i + j]! += mine * theirs)));
    return new Distribution(this.min + other.min, weights);
  }

  minus(other: Distribution | number): Distribution {
    return this.plus(typeof other === 'number' ? -other : new Distribution(-other.max, other.weights.toReversed()));
  }

  /** The sum of `count` independent results. */
  times(count: number): Distribution {
    if (count <= 0) return Distribution.fixed(0);
    const half = this.times(Math.floor(count / 2));
    return count % 2 === 1 ? half.plus(half).plus(this) : half.plus(half);
  }

  /** Any whole-number function of this result and an independent one, such as `Math.max` for the better of two. */
  combine(other: Distribution, join: (mine: number, theirs: number) => number): Distribution {
    const ways = new Map<number, number>();
    this.weights.forEach((mine, i) =>
      other.weights.forEach((theirs, j) => {
        const value = join(this.min + i, other.min + j);
        ways.set(value, (ways.get(value) ?? 0) + mine * theirs);
      }),
    );
    const values = [...ways.keys()].sort((a, b) => a - b);
    const min = values[0]!;
    return new Distribution(
      min,
      Array.from({ length: values.at(-1)! - min + 1 }, (_, i) => ways.get(min + i) ?? 0),
    );
  }

  map(change: (value: number) => number): Distribution {
    return this.combine(Distribution.fixed(0), change);
  }

  /** The chance of each value that can come up. */
  chances(): Map<number, number> {
    return new Map(this.weights.flatMap((weight, i) => (weight > 0 ? [[this.min + i, weight / this.ways]] : [])));
  }

  chance(when: (value: number) => boolean): number {
    return this.weights.reduce((sum, weight, i) => (when(this.min + i) ? sum + weight : sum), 0) / this.ways;
  }

  /** The odds when `judge` says how each result ends. */
  odds(judge: (value: number) => keyof Odds): Odds {
    const of = (end: keyof Odds): number => this.chance((value) => judge(value) === end);
    return { success: of('success'), tie: of('tie'), failure: of('failure') };
  }

  /** Higher succeeds, equal ties, lower fails. */
  against(other: Distribution | number): Odds {
    return this.minus(other).odds((margin) => (margin > 0 ? 'success' : margin === 0 ? 'tie' : 'failure'));
  }
}
