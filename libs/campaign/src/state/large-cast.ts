// Copying a record of thousands of characters takes a millisecond, and nearly every entry changes one or two. So the
// states of a large cast share one record, and each lays over it the few characters who have changed since.

import { create } from 'mutative';
import { type Character, own } from '#ruleset';
import type { CampaignState } from './state.js';

type Cast = CampaignState['characters'];

interface Layers {
  shared: Cast;
  changed: ReadonlyMap<string, Character>;
}

const LARGE = 100;
/** Beyond this many, the layers are merged into a new record. */
const MOST_CHANGED = 100;

const layered = new WeakMap<Cast, Layers>();

const layersOf = (cast: Cast): Layers => layered.get(cast) ?? { shared: cast, changed: new Map() };

export const isLarge = (cast: Cast): boolean => layered.has(cast) || Object.keys(cast).length > LARGE;

function castOf({ shared, changed }: Layers): Cast {
  if (changed.size > MOST_CHANGED) return { ...shared, ...Object.fromEntries(changed) };
  const cast = new Proxy(shared, { get: (_, id) => changed.get(id as string) ?? shared[id as string] });
  layered.set(cast, { shared, changed });
  return cast;
}

const ranks = new WeakMap<Cast, Map<string, number>>();

/** The only characters who can differ between two casts that share their record, in the order of their creation. */
export function mayDiffer(one: Cast, other: Cast): string[] | undefined {
  if (!layered.has(one) && !layered.has(other)) return undefined;
  const [mine, theirs] = [layersOf(one), layersOf(other)];
  const { shared } = mine;
  if (shared !== theirs.shared) return undefined;
  const ids = [...theirs.changed.keys()].filter((id) => mine.changed.get(id) !== theirs.changed.get(id));
  for (const id of mine.changed.keys()) if (!theirs.changed.has(id)) ids.push(id);
  if (ids.length < 2) return ids;
  const rank = ranks.get(shared) ?? new Map(Object.keys(shared).map((id, index) => [id, index]));
  ranks.set(shared, rank);
  return ids.sort((a, b) => rank.get(a)! - rank.get(b)!);
}

const OUT_OF_REACH = new Error('The change needs more of the cast.');

function outOfReach(): never {
  throw OUT_OF_REACH;
}

/** The draft as an `evolve` gets it: any look at the cast beyond those who are in it stops the attempt. */
function fenced(draft: CampaignState): CampaignState {
  const few = draft.characters;
  const characters = new Proxy<Cast>(
    {},
    {
      // A symbol would let mutative take the few for the whole cast.
      get: (_, id) => (typeof id === 'string' && own(few, id)) || outOfReach(),
      has: outOfReach,
      ownKeys: outOfReach,
      getOwnPropertyDescriptor: outOfReach,
      set: outOfReach,
      deleteProperty: outOfReach,
    },
  );
  return new Proxy(draft, {
    get: (_, field) => (field === 'characters' ? characters : draft[field as keyof CampaignState]),
    set: (_, field, value) => (field === 'characters' ? outOfReach() : Reflect.set(draft, field, value)),
  });
}

/** The state after `change`, if that needs no characters but those with these `ids`. */
export function changeAmong(
  state: CampaignState,
  ids: Iterable<string>,
  change: (draft: CampaignState) => void,
): CampaignState | undefined {
  const few: Cast = {};
  for (const id of ids) {
    const character = own(state.characters, id);
    if (character) few[id] = character;
  }
  try {
    const next = create({ ...state, characters: few }, (draft) => change(fenced(draft)));
    const layers = layersOf(state.characters);
    const changed = new Map(layers.changed);
    for (const id in few) if (next.characters[id] !== few[id]) changed.set(id, next.characters[id]!);
    const isAsItWas = next.characters === few && layered.has(state.characters);
    return { ...next, characters: isAsItWas ? state.characters : castOf({ ...layers, changed }) };
  } catch (error) {
    if (error === OUT_OF_REACH) return undefined;
    throw error;
  }
}
