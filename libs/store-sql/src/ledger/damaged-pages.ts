import { codeOf } from '../database/faults.js';

const CORRUPT = /^(SQLITE_CORRUPT|XX00[12])/;

/** Whether a statement ran into a damaged page of the database. */
export function isCorruption(error: unknown): boolean {
  return CORRUPT.test(codeOf(error)) || CORRUPT.test(codeOf((error as Error | undefined)?.cause));
}

/** Runs a statement on the entries `after < seq <= upTo`, halving the range until only those on damaged pages are skipped. */
export async function aroundDamage<T>(
  after: number,
  upTo: number,
  statement: (after: number, upTo: number) => Promise<T[]>,
): Promise<T[]> {
  try {
    return await statement(after, upTo);
  } catch (error) {
    if (!isCorruption(error)) throw error;
    if (upTo - after <= 1) return [];
    const middle = Math.floor((after + upTo) / 2);
    return [...(await aroundDamage(after, middle, statement)), ...(await aroundDamage(middle, upTo, statement))];
  }
}
