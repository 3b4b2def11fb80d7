import type { JsonObject, Layout } from '#api';
import { valueAt, valuesAt } from '../forms/data.js';

const plain = (name: string): string =>
  name
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** What a new character's figures cost of one budget. */
export function pointsSpent(
  { sum, from = 0, step = 1, doubleAbove = {} }: Layout['budgets'][number],
  data: JsonObject,
): number {
  const steps = (figure: unknown, floor: unknown): number => (Number(figure) - Number(floor)) / step;
  const [list = '', field = ''] = sum.split('.*.');
  const surcharges = Object.entries(doubleAbove).flatMap(([path, names]) =>
    valuesAt(data, `${list}.*`)
      .filter((each) => names.map(plain).includes(plain(String(valueAt(each, 'name')))))
      .map((each) => Math.max(0, steps(valueAt(each, field), valueAt(data, path)) || 0)),
  );
  return [...valuesAt(data, sum).map((each) => steps(each, from)), ...surcharges].reduce((all, each) => all + each, 0);
}
