import type { Entry } from '#ledger';
import type { Transition } from '../history/transition.js';
import type { GameDefinition } from '../state/game-definition.js';

type View<T> = (definition: GameDefinition, transition: Transition) => T;

/** Memoises a view for as long as its entry is in memory: a new entry's answer, feeds and read models all ask for it. */
export function perEntry<T>(view: View<T>): View<T> {
  const made = new WeakMap<Entry, T>();
  return (definition, transition) => {
    let value = made.get(transition.entry);
    if (value === undefined) made.set(transition.entry, (value = view(definition, transition)));
    return value;
  };
}
