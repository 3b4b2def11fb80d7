import type { Sheet } from '#api';
import { searchable } from '#i18n';
import { freeId } from '../forms/data.js';

export const isSameName = (one: string, other: string): boolean => searchable(one).trim() === searchable(other).trim();

/** Ids and names for new characters. Several alike are numbered, going on from any that the story already has. */
export function newIdentities(
  name: string,
  count: number,
  known: readonly Pick<Sheet, 'id' | 'name'>[],
): { id: string; name: string }[] {
  const numbers = known.map((each) => (each.name.startsWith(`${name} `) ? Number(each.name.slice(name.length)) : 0));
  const first = Math.max(0, ...numbers.filter(Number.isSafeInteger)) + 1;
  const ids = ['party', 'new', ...known.map(({ id }) => id)];
  return Array.from({ length: count }, (_, index) => {
    const called = count === 1 ? name : `${name} ${first + index}`;
    ids.push(freeId(called, ids, 'character'));
    return { id: ids.at(-1)!, name: called };
  });
}
