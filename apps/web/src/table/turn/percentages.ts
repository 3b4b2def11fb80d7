/** Shares of 1 as whole percentages that add up to 100: the points that rounding down leaves go to the largest remainders. */
export function wholePercentages(shares: readonly number[]): number[] {
  const points = shares.map((share) => Math.floor(100 * share));
  const left = 100 - points.reduce((sum, each) => sum + each, 0);
  const remainder = (index: number): number => 100 * shares[index]! - points[index]!;
  const raised = [...shares.keys()].sort((one, other) => remainder(other) - remainder(one)).slice(0, left);
  return points.map((each, index) => each + Number(raised.includes(index)));
}
