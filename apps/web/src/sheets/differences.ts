import type { Change, Json, Sheet } from '#api';
import { figuresUnder } from './figures.js';

function figuresOf(sheets: readonly Sheet[], character: string): Map<string, Json> {
  const sheet = sheets.find(({ id }) => id === character);
  return new Map(figuresUnder(sheet, '').filter(([path]) => path !== 'id'));
}

/** How two moments' sheets differ, in the form of an entry's changes. */
export function changesBetween(before: readonly Sheet[], after: readonly Sheet[]): Change[] {
  return [...new Set([...after, ...before].map(({ id }) => id))].flatMap((character) => {
    const [was, is] = [figuresOf(before, character), figuresOf(after, character)];
    return [...new Set([...is.keys(), ...was.keys()])]
      .map((field) => ({ character, field, from: was.get(field) ?? null, to: is.get(field) ?? null }))
      .filter(({ from, to }) => JSON.stringify(from) !== JSON.stringify(to));
  });
}
