export interface Pivot<X, S> {
  /** `undefined`, last, stands for all that did not fit. */
  series: (S | undefined)[];
  rows: { x: X; values: number[] }[];
}

export interface Fact<X, S> {
  x: X;
  series: S;
  amount: number;
}

/** Keys by their totals, the biggest first. */
function ranked<K>(amounts: readonly (readonly [K, number])[]): K[] {
  const totals = new Map<K, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  return [...totals].sort(([, a], [, b]) => b - a).map(([key]) => key);
}

/**
 * The keys that a chart names: all the `favoured`, then the biggest of the others up to `most` keys in all.
 * `undefined`, last, stands for the rest.
 */
export function leading<K>(
  amounts: readonly (readonly [K, number])[],
  most: number,
  favoured: readonly K[] = [],
): (K | undefined)[] {
  const all = ranked(amounts);
  const first = all.filter((key) => favoured.includes(key));
  const keys = [...first, ...all.filter((key) => !favoured.includes(key))];
  const named = Math.max(most - 1, first.length);
  return keys.length > named + 1 ? [...keys.slice(0, named), undefined] : keys;
}

/** Sums facts by x value and by series. Beyond `most` series, the smallest are merged into one, but none of the `favoured`. */
export function pivot<X, S>(
  facts: readonly Fact<X, S>[],
  xs: readonly X[],
  most = 6,
  favoured: readonly S[] = [],
): Pivot<X, S> {
  const series = leading(
    facts.map(({ series: key, amount }) => [key, amount]),
    most,
    favoured,
  );
  const rows = new Map(xs.map((x) => [x, series.map(() => 0)]));
  for (const fact of facts) {
    const [values, index] = [rows.get(fact.x), series.indexOf(fact.series)];
    if (values) values[index < 0 ? series.length - 1 : index]! += fact.amount;
  }
  return { series, rows: [...rows].map(([x, values]) => ({ x, values })) };
}

export function runningTotals<X, S>({ series, rows }: Pivot<X, S>): Pivot<X, S> {
  const totals = series.map(() => 0);
  return { series, rows: rows.map(({ x, values }) => ({ x, values: values.map((each, i) => (totals[i]! += each)) })) };
}
