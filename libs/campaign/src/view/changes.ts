import { type Character, characterOn, isObject, type Json, type Sheet } from '#ruleset';
import type { Book } from '../book.js';
import { keyOf } from '../commands/characters.js';
import type { CampaignState } from '../state.js';
import type { Reader } from './reader.js';

/** One figure of one sheet moving. `null` is a figure that is not there. */
export interface Change {
  character: string;
  field: string;
  from: Json;
  to: Json;
}

export type Figures = ReadonlyMap<string, Json>;

/** A sheet's figures by path: `wounds`, `characteristics.cor`, `professions.thief.level`, `items.dagger.name`, `conditions`. */
export function figuresOf(sheet: Sheet): Figures {
  const figures = new Map<string, Json>();
  const add = (path: string, value: Json | undefined): void => {
    if (value === undefined || value === null) return;
    if (isObject(value)) for (const key in value) add(`${path}.${key}`, value[key]);
    else if (!Array.isArray(value) || path === 'conditions' || !value.every(keyOf)) figures.set(path, value);
    else {
      for (const element of value as Record<string, Json>[]) {
        const fields = Object.keys(element);
        const keyField = 'id' in element ? 'id' : 'name';
        for (const key of fields)
          if (key !== keyField || fields.length === 1) add(`${path}.${keyOf(element)}.${key}`, element[key]);
      }
    }
  };
  for (const field in sheet) if (field !== 'id') add(field, sheet[field]);
  return figures;
}

const NO_FIGURES: Figures = new Map();

/** States share the characters that did not change, so one step's "after" is the next one's "before". */
const known = new WeakMap<Character, { settings: object; figures: Figures }>();

export function figuresOn(book: Book, { settings }: CampaignState, character: Character | undefined): Figures {
  if (!character) return NO_FIGURES;
  const cached = known.get(character);
  if (cached?.settings === settings) return cached.figures;
  const figures = figuresOf(book.sheet(character, settings));
  known.set(character, { settings, figures });
  return figures;
}

function differs(from: Json, to: Json): boolean {
  return from !== to && (typeof from !== 'object' || JSON.stringify(from) !== JSON.stringify(to));
}

/** How the sheets that this reader sees differ between two states. */
export function changesBetween(book: Book, before: CampaignState, after: CampaignState, reader: Reader): Change[] {
  const changes: Change[] = [];
  const sameSettings = before.settings === after.settings;
  if (before.characters === after.characters && sameSettings) return changes;
  const gone = Object.keys(before.characters).filter((id) => !characterOn(after, id));
  for (const character of [...Object.keys(after.characters), ...gone]) {
    const [was, is] = [characterOn(before, character), characterOn(after, character)];
    if (was === is && sameSettings) continue;
    const old = figuresOn(book, before, reader.seesSheet(was) ? was : undefined);
    const now = figuresOn(book, after, reader.seesSheet(is) ? is : undefined);
    for (const [field, to] of now) {
      const from = old.get(field) ?? null;
      if (differs(from, to)) changes.push({ character, field, from, to });
    }
    for (const [field, from] of old) if (!now.has(field)) changes.push({ character, field, from, to: null });
  }
  return changes;
}
