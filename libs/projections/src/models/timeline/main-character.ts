import { createdBy, noteAdded, standingOf } from '#campaign';
import { isObject, type Json } from '#ruleset';
import type { EntryContext } from '../../projecting/entry-context.js';

const names = (field: Json | undefined, id: string): boolean =>
  field === id || (isObject(field) && field.character === id);

/**
 * Whose entry it is: the first character whom its command names outside a list, such as the attacker, or else the only
 * one whom it creates or writes about.
 */
export function mainCharacter({ definition, entry, named }: EntryContext): string | null {
  if (named.size === 0) return null;
  const { played, events } = standingOf(entry);
  const fields = Object.values(played.command.data);
  for (const id of played.command === entry.body.command ? named : definition.named(played.command, []))
    if (named.has(id) && fields.some((field) => names(field, id))) return id;
  const about = [...createdBy(events), ...noteAdded.in(events).flatMap(({ characters = [] }) => characters)];
  return about.length === 1 ? about[0]! : null;
}
