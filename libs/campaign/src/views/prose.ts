import type { Entry } from '#ledger';
import { type Field, fieldsOf, isObject, type Json, type Shape, type Speech } from '#ruleset';
import { itemTransferred } from '../features/belongings/belongings.js';
import { LORE_EVENTS } from '../features/lore/events.js';
import { standingOf } from '../history/standing.js';
import type { GameDefinition } from '../state/game-definition.js';

const LORE_TYPES = new Set(LORE_EVENTS.map(({ type }) => type));

/** Free text, as against an id, a choice or dice. */
const isWritten = ({ schema }: Field): boolean =>
  schema.type === 'string' && !schema.pattern && !schema.enum && !schema.format && !schema['x-pick'];

/** An imported message's program and dice, by which a place called Foundry would be in every one. */
const NOT_STORY = new Set(['source', 'formula']);

const writtenFields = new WeakMap<Shape, [string, Field][]>();

function addWritten(shape: Shape, value: Json | undefined, texts: Set<string>): void {
  if (!isObject(value)) return;
  let fields = writtenFields.get(shape);
  if (!fields) {
    fields = [...fieldsOf(shape)].filter(([name, field]) => field.shape ?? (isWritten(field) && !NOT_STORY.has(name)));
    writtenFields.set(shape, fields);
  }
  for (const [name, field] of fields) {
    const given = value[name];
    for (const each of Array.isArray(given) ? given : [given]) {
      if (field.shape) addWritten(field.shape, each, texts);
      else if (typeof each === 'string') texts.add(each);
    }
  }
}

/**
 * The texts in which an entry can mention someone: what people wrote, and the names of its characters and items. The
 * ledger's own sentences are left out. An entry that only keeps the record, such as a void or a change of lore, has none.
 */
export function proseOf(definition: GameDefinition, entry: Entry, speech: Speech): string[] | undefined {
  const { played, events } = standingOf(entry);
  const { command, note } = entry.body;
  if (!definition.rules.has(played.command.type) || events.some(({ type }) => LORE_TYPES.has(type))) return undefined;
  const texts = new Set<string>(note && definition.rules.has(command.type) ? [note] : []);
  addWritten(definition.command(played.command.type).data, played.command.data, texts);
  for (const event of events) addWritten(definition.eventType(event).data, event.data, texts);
  for (const { arrives } of itemTransferred.in(events)) texts.add(arrives.name);
  for (const id of definition.named(played.command, events)) texts.add(speech.name(id));
  return [...texts];
}
