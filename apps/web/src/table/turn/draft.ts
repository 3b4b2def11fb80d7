import type { Action, CatalogueCommand, CatalogueItem, Json, JsonObject, Locale, Sheet } from '#api';
import { keyOf, nameOf, valueAt, withValue } from '../../forms/data.js';
import { fieldsOf, isObject, pathTo, type Schema, schemaAt } from '../../forms/schema.js';
import { elementsOf } from '../../forms/sheet-lists.js';

/** An action as a button offers it to one character. */
export interface Offer {
  action: Action;
  /** For an action with `each`: the weapon or skill. */
  using?: { key: string; name: string };
}

/** A command that is being put together. */
export interface Draft {
  title: string;
  command: CatalogueCommand;
  data: JsonObject;
  /** For a form that starts from today's values: those values. */
  before?: JsonObject;
  /** The fields on show; the others are folded away. Without it, the whole form is shown. */
  ask?: readonly string[];
  /** Paths whose values are fixed, and left out of the form. */
  fixed: readonly string[];
  actor?: string;
  /** The path of the target or targets. */
  target?: string;
  needsTarget?: boolean;
  targetItem?: Action['targetItem'];
  /** The name under which each character's choices are remembered. */
  habit?: string;
  /** It concerns the whole table, so it is never secret. */
  isPublic?: boolean;
}

export const ON_A_CARD = ['attack', 'test', 'harm', 'care', 'luck'] as const;

export function commandOf(game: CatalogueItem, type: string): CatalogueCommand {
  return game.commands.find((command) => command.type === type)!;
}

/** The paths of a command that do not apply to a character of this kind. */
export function notFor({ layout }: CatalogueItem, type: string, kind: Json | undefined): string[] {
  return kind === 'npc' ? [] : (layout.npcOnly?.[type] ?? []);
}

export function offersTo(sheet: Sheet, actions: readonly Action[]): Offer[] {
  return actions
    .filter(({ whenKind = sheet.kind }) => whenKind === sheet.kind)
    .filter(({ whenCondition }) => whenCondition?.some((each) => sheet.conditions.includes(each)) ?? true)
    .flatMap((action): Offer[] => {
      if (!action.each) return [{ action }];
      return elementsOf(sheet, action.each).map((each) => ({
        action,
        using: { key: keyOf(each), name: nameOf(each) },
      }));
    });
}

export function draftOf(game: CatalogueItem, { action, using }: Offer, title: string, actor?: string): Draft {
  const settled = [
    [action.actor, actor],
    [action.each?.path, using?.key],
  ].filter((pair): pair is [string, string] => pair.every((part) => part !== undefined));
  const target = action.target?.replace(/\.\*.*$/, '');
  return {
    title,
    command: commandOf(game, action.command),
    data: settled.reduce((data, [path, value]) => withValue(data, path, value), action.preset ?? {}),
    ask: action.ask ?? [],
    fixed: [...settled.map(([path]) => path), ...(target ? [target] : [])],
    actor,
    target,
    needsTarget: action.needsTarget,
    targetItem: action.targetItem,
    habit: action.kind === 'attack' ? pathTo(action.id, using?.key ?? '') : undefined,
    isPublic: !ON_A_CARD.some((kind) => kind === action.kind) && action.kind !== 'scene',
  };
}

/** A command that gives things names is told the reader's language. */
export function inLanguage(draft: Draft, { language: path }: Action, language: Locale): Draft {
  if (!path || !schemaAt(draft.command.schema, path)?.enum?.includes(language)) return draft;
  return { ...draft, data: withValue(draft.data, path, language) };
}

/** The part of an attack that is the defender's to choose, and so not a player's. */
export function defenceOf({ target, habit }: Draft): string[] {
  return habit !== undefined && target?.includes('.') ? [target.slice(0, target.lastIndexOf('.'))] : [];
}

export function targetSchema({ command, target }: Draft): Schema | undefined {
  return target === undefined ? undefined : schemaAt(command.schema, target);
}

const idOf = (target: Json): string => String(isObject(target) ? target.character : target);

export function targetsIn({ data, target }: Draft): Json[] {
  return [(target === undefined ? undefined : valueAt(data, target)) ?? []].flat();
}

export function targetsOf(draft: Draft): string[] {
  return targetsIn(draft).map(idOf);
}

export function withTargets(draft: Draft, ids: readonly string[]): Draft {
  const { items } = targetSchema(draft) ?? {};
  const element = (id: string): Json =>
    targetsIn(draft).find((each) => idOf(each) === id) ?? (items?.properties ? { character: id } : id);
  const value = items && ids.length > 0 ? ids.map(element) : ids[0];
  return draft.target === undefined ? draft : { ...draft, data: withValue(draft.data, draft.target, value) };
}

/** Gives each target who was not among those of `before` the item that the action starts them with. */
export function withTargetItems(draft: Draft, sheets: readonly Sheet[], before?: Draft): Draft {
  const { target, targetItem } = draft;
  if (!target || !targetItem) return draft;
  const armed = targetsIn(draft).map((each) => {
    if (!isObject(each) || (before && targetsOf(before).includes(idOf(each)))) return each;
    const held = elementsOf(
      sheets.find(({ id }) => id === idOf(each)),
      { list: 'items', having: targetItem.having },
    );
    const inUse = held.find((item) => valueAt(item, 'equipped') !== false);
    return inUse ? withValue(each, targetItem.path, keyOf(inUse)) : each;
  });
  return armed.length > 0 ? { ...draft, data: withValue(draft.data, target, armed) } : draft;
}

/** Applies a tap on a character: it sets the target, or toggles that character among several targets. */
export function withTapOn(draft: Draft, id: string): Draft {
  const chosen = targetsOf(draft);
  if (!targetSchema(draft)?.items) return withTargets(draft, [id]);
  return withTargets(draft, chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id]);
}

/** The command's first field that names one character. The selected character is put there. */
export function firstCharacterPath(schema: Schema, path = ''): string | undefined {
  for (const [name, field] of fieldsOf(schema)) {
    if (field['x-pick'] === 'character') return pathTo(path, name);
    const inner = schema.required?.includes(name) ? firstCharacterPath(field, pathTo(path, name)) : undefined;
    if (inner) return inner;
  }
  return undefined;
}
