export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];
export const median = (values) => quantile(values, 0.5);

/** Milliseconds that `work` takes. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const perSecond = async (count, work) => (1000 * count) / (await timed(work));

const round = (value) => Number(value.toPrecision(3)).toLocaleString('en');
export const spread = (values, unit) =>
  `${round(median(values))} ${unit} (${round(Math.min(...values))} to ${round(Math.max(...values))})`;

export function row(work, measured, baseline, ratio, target, isMet) {
  console.log(
    `| ${[work, measured, baseline, ratio, target, isMet === undefined ? '' : isMet ? 'yes' : '**no**'].join(' | ')} |`,
  );
}

/** One line: two series from the same run, and the bound on the ratio of their medians. */
export function compare(work, unit, measured, [name, baseline], { atLeast, atMost } = {}) {
  const ratio = median(measured) / median(baseline);
  const target = atLeast ? `≥ ${atLeast}` : atMost ? `≤ ${atMost}` : '';
  const isMet = atLeast ? ratio >= atLeast : atMost ? ratio <= atMost : undefined;
  row(work, spread(measured, unit), `${name}: ${spread(baseline, unit)}`, round(ratio), target, isMet);
}

export const note = (text) => console.error(`  (${text})`);

let failUnderWay = (error) => {
  throw error;
};
process.on('uncaughtException', (error) => failUnderWay(error));

/** A failure, ours or a peer's, costs its own line and no other, even one that is thrown from a driver's callback. */
export async function orReported(work, measure) {
  const outer = failUnderWay;
  try {
    await new Promise((resolve, reject) => {
      failUnderWay = reject;
      measure().then(resolve, reject);
    });
  } catch (error) {
    row(work, `failed: ${String(error.message ?? error).split('\n')[0]}`, '', '', '', false);
    process.exitCode = 1;
  } finally {
    failUnderWay = outer;
  }
}
