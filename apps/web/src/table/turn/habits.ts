import type { Json, Layout, Sheet } from '#api';
import { keyOf, valueAt, withValue } from '../../forms/data.js';
import { type Schema, schemaAt } from '../../forms/schema.js';
import { fallbackOf, offeredBy, ownerOf } from '../../forms/sheet-lists.js';
import type { Draft } from './draft.js';

/** What each character chose last time, such as the profession that they fight with. An empty text is "none". */
export type Habits = Record<string, string>;

interface SheetChoice {
  path: string;
  schema: Schema;
  owner: string;
  key: string;
}

function choicesOf({ command, data, ask = ['weapon'], habit }: Draft): SheetChoice[] {
  return ask.flatMap((path): SheetChoice[] => {
    const schema = schemaAt(command.schema, path);
    const owner = schema?.['x-pick'] === 'sheet' && ownerOf(data, path, schema);
    return habit !== undefined && schema && owner ? [{ path, schema, owner, key: `${owner} ${habit} ${path}` }] : [];
  });
}

const rating = (element: Json): number => Number(valueAt(element, 'level') ?? valueAt(element, 'value') ?? 0);

/** The weapon in hand, and one for close combat before one that shoots. */
function weaponAmong(offered: Json[]): Json | undefined {
  const held = offered.filter((each) => valueAt(each, 'equipped') !== false && !valueAt(each, 'dropped'));
  return held.find((each) => !valueAt(each, 'reach') && !valueAt(each, 'weapon.ranged')) ?? held[0];
}

/**
 * Fills in what this character chose last time, or else their best skill and the weapon that they hold. A field that the
 * rules fill from the sheet, as from a stance, is left to them.
 */
export function withHabits(
  draft: Draft,
  sheet: Sheet | undefined,
  habits: Habits,
  layout?: Layout,
  id = sheet?.id,
): Draft {
  const choose = ({ path, schema, key }: SheetChoice): string | undefined => {
    const [offered, isWeapon] = [offeredBy(sheet, schema), schema['x-having'] === 'weapon'];
    if (fallbackOf(layout, draft.command.type, path, sheet) || (habits[key] === '' && !isWeapon)) return undefined;
    const best = schema['x-list'] === 'items' ? undefined : offered.toSorted((a, b) => rating(b) - rating(a))[0];
    const usual = offered.find((each) => keyOf(each) === habits[key]) ?? (isWeapon ? weaponAmong(offered) : best);
    return usual === undefined ? undefined : keyOf(usual);
  };
  const picks = choicesOf(draft).filter(({ owner }) => owner === id);
  return { ...draft, data: picks.reduce((data, pick) => withValue(data, pick.path, choose(pick)), draft.data) };
}

const MOST_HABITS = 500;

export function learned(habits: Habits, draft: Draft): Habits {
  const latest = choicesOf(draft).map(({ key, path }) => [key, String(valueAt(draft.data, path) ?? '')] as const);
  const others = Object.entries(habits).filter(([key]) => !latest.some(([each]) => each === key));
  return Object.fromEntries([...others, ...latest].slice(-MOST_HABITS));
}
