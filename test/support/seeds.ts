/** The first few seeds, or as many as `npm run simulate` or `npm run fuzz` asks for. A test's name shows its seed. */
export function seeds(usually: number): number[] {
  const { MASTRO_TEST_RUNS: runs = usually, MASTRO_TEST_SEED: first = 1 } = process.env;
  return Array.from({ length: Number(runs) }, (_, index) => Number(first) + index);
}
