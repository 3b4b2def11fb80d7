export interface Pivot<X, S> {
  /** The biggest first; `undefined`, last, stands for all that did not fit. */
  series: (S | undefined)[];
  rows: { x: X; values: number[] }[];
}

export interface Fact<X, S> {
  x: X;
  series: S;
  amount: number;
}

/** Keys by their totals, the biggest first. */
export function ranked<K>(amounts: readonly (readonly [K, number])[]): K[] {
  const totals = new Map<K, number>();
  for (const [key, amount] of amounts) totals.set(key, (totals.get(key) ?? 0) + amount);
  return [...totals].sort(([, a], [, b]) => b - a).map(([key]) => key);
}

/** Sums facts by x value and by series. Beyond `most` series, the smallest are merged into one. */
export function pivot<X, S>(facts: readonly Fact<X, S>[], xs: readonly X[], most = 6): Pivot<X, S> {
  const all = ranked(facts.map(({ series, amount }) => [series, amount]));
  const series = all.length > most ? [...all.slice(0, most - 1), undefined] : all;
  const rows = new Map(xs.map((x) => [x, series.map(() => 0)]));
  for (const fact of facts) {
    const [values, index] = [rows.get(fact.x), series.indexOf(fact.series)];
    if (values) values[index < 0 ? most - 1 : index]! += fact.amount;
  }
  return { series, rows: [...rows].map(([x, values]) => ({ x, values })) };
}

export function runningTotals<X, S>({ series, rows }: Pivot<X, S>): Pivot<X, S> {
  const totals = series.map(() => 0);
  return { series, rows: rows.map(({ x, values }) => ({ x, values: values.map((each, i) => (totals[i]! += each)) })) };
}
