import { LRUCache } from 'lru-cache';
import { type Entry, pacedMap } from '#ledger';
import { type Character, characterOn, isObject, isSame, type Json, type JsonObject, type Sheet } from '#ruleset';
import type { Transition } from '../history/transition.js';
import { changedCharacters } from '../state/differences.js';
import type { GameDefinition } from '../state/game-definition.js';
import { keyOf } from '../state/lists.js';
import type { CampaignState, Change } from '../state/state.js';
import type { Reader } from '../visibility/reader.js';
import { perEntry } from './per-entry.js';

export type Figures = ReadonlyMap<string, Json>;

/** Some of a sheet's fields, or all of them. */
type Fields = Readonly<Record<string, Json | undefined>>;

/** A sheet's figures by path: `wounds`, `characteristics.cor`, `professions.thief.level`, `items.dagger.name`, `conditions`. */
export function figuresOf(sheet: Fields): Figures {
  const figures = new Map<string, Json>();
  const add = (path: string, value: Json | undefined): void => {
    if (value === undefined || value === null) return;
    if (isObject(value)) for (const key in value) add(`${path}.${key}`, value[key]);
    else if (!Array.isArray(value) || path === 'conditions' || !value.every(keyOf)) figures.set(path, value);
    else {
      for (const element of value as Record<string, Json>[]) {
        const fields = Object.keys(element).filter((key) => element[key] !== undefined);
        const keyField = 'id' in element ? 'id' : 'name';
        for (const key of fields)
          if (key !== keyField || fields.length === 1) add(`${path}.${keyOf(element)}.${key}`, element[key]);
      }
    }
  };
  for (const field in sheet) if (field !== 'id') add(field, sheet[field]);
  return figures;
}

/** The last sheet made for each id: one transition's "after" is the next one's "before". A WeakMap would keep many more alive. */
const known = new LRUCache<string, { character: Character; settings: object; sheet: Sheet }>({ max: 1000 });

function sheetOn(definition: GameDefinition, { settings }: CampaignState, character: Character | undefined): Fields {
  if (!character) return {};
  const cached = known.get(character.id);
  if (cached?.character === character && cached.settings === settings) return cached.sheet;
  const sheet = definition.sheet(character, settings);
  known.set(character.id, { character, settings, sheet });
  return sheet;
}

function addChanges(changes: Change[], character: string, was: Fields, is: Fields): void {
  const [old, now]: [JsonObject, JsonObject] = [{}, {}];
  for (const field in is) {
    if (isSame(was[field], is[field])) continue;
    old[field] = was[field];
    now[field] = is[field];
  }
  for (const field in was) if (!(field in is)) old[field] = was[field];
  const [before, after] = [figuresOf(old), figuresOf(now)];
  for (const [field, to] of after) {
    const from = before.get(field) ?? null;
    if (!isSame(from, to)) changes.push({ character, field, from, to });
  }
  for (const [field, from] of before) if (!after.has(field)) changes.push({ character, field, from, to: null });
}

/** A setting can move a figure on anyone's sheet. */
function whoMayDiffer(before: CampaignState, after: CampaignState, changed: readonly string[]): readonly string[] {
  return isSame(before.settings, after.settings) ? changed : Object.keys({ ...after.characters, ...before.characters });
}

/** How the sheets that this reader sees differ between two states. `ids` says whose to look at. */
export function changesBetween(
  definition: GameDefinition,
  before: CampaignState,
  after: CampaignState,
  reader: Reader,
  ids = whoMayDiffer(before, after, changedCharacters(before, after)),
): Change[] {
  const changes: Change[] = [];
  const seen = (state: CampaignState, character: Character | undefined): Fields =>
    sheetOn(definition, state, reader.seesSheet(character) ? character : undefined);
  for (const id of ids)
    addChanges(changes, id, seen(before, characterOn(before, id)), seen(after, characterOn(after, id)));
  return changes;
}

/** The same with pauses, for states between which thousands of sheets may differ. */
export async function pacedChangesBetween(
  definition: GameDefinition,
  before: CampaignState,
  after: CampaignState,
  reader: Reader,
  ids = whoMayDiffer(before, after, changedCharacters(before, after)),
): Promise<Change[]> {
  return (await pacedMap(ids, (id) => changesBetween(definition, before, after, reader, [id]))).flat();
}

/** Who an entry changed. Finding out takes a pass over the whole cast, so it is done once. */
export const changedBy = perEntry((_definition, { before, after }) => changedCharacters(before, after));

/** A new entry's answer, feeds and read models all ask for its changes. */
const CHANGES = { gm: new WeakMap<Entry, Change[]>(), table: new WeakMap<Entry, Change[]>() };

/** What an entry changed when it was made. They are kept by the entry, so give no transition between corrected states. */
export function changesOf(definition: GameDefinition, transition: Transition, reader: Reader): Change[] {
  const [{ entry, before, after }, made] = [transition, reader.pick(CHANGES)];
  if (!made.has(entry)) {
    const ids = whoMayDiffer(before, after, changedBy(definition, transition));
    made.set(entry, changesBetween(definition, before, after, reader, ids));
  }
  return made.get(entry)!;
}

const FEW = 50;

/** Await it before `changesOf` or `viewEntry`, which cannot pause. It gives nothing to wait for unless many sheets may differ. */
export function prepareChanges(
  definition: GameDefinition,
  transition: Transition,
  reader: Reader,
): Promise<void> | undefined {
  const [{ entry, before, after }, made] = [transition, reader.pick(CHANGES)];
  if (made.has(entry)) return undefined;
  const ids = whoMayDiffer(before, after, changedBy(definition, transition));
  if (ids.length <= FEW) return undefined;
  return pacedChangesBetween(definition, before, after, reader, ids).then((changes) => void made.set(entry, changes));
}
