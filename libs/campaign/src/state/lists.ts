import { isObject, type Json, nameKey, refuse } from '#ruleset';
import { msg } from '../locales/index.js';

/** What an element of a sheet's list is known by. */
export function keyOf(element: Json): string | undefined {
  const key = isObject(element) ? (element.id ?? element.name) : undefined;
  return typeof key === 'string' ? key : undefined;
}

export function refuseRepeats(field: string, list: readonly Json[]): void {
  const keys = list.flatMap((element) => keyOf(element) ?? []).map(nameKey);
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated === undefined) return;
  refuse(
    'listed-twice',
    [],
    msg('{field} has {repeated} twice. List each once.', { field: `data.${field}`, repeated }),
  );
}
