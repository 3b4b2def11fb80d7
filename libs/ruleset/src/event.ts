import type { Shape } from './fields/field.js';
import type { JsonObject } from './json.js';
import { characterOn, type Game, type GameState } from './state.js';
import type { Words } from './words.js';

/** A fact in the table's words. The table reads a public entry's events whole: they hold nothing of an NPC's sheet. */
export interface GameEvent {
  type: string;
  data: JsonObject;
}

/** All that a sentence may draw on beside its event, so that it cannot disclose a sheet. */
export interface Speech {
  name: (character: string) => string;
  label: (key: string) => Words;
  /** The name of an item or a skill, translated if the game knows it. */
  called: (name: string) => Words;
  /** An amount in the campaign's coins. */
  money: (amount: number) => Words;
}

/** What an event means to reports that know no game. */
export type Fact =
  | { kind: 'advancement'; character: string; skill: string; level: number }
  | { kind: 'loot'; character: string; item: string; itemName: string }
  | { kind: 'appraisal'; item: string; value: number; bonus: number };

export interface EventSpec<G extends Game, D> {
  type: string;
  data: Shape<D>;
  /**
   * Changes a draft of the state. It never throws, whatever was voided before it; it clamps what it applies;
   * and it keeps no object of `data` without `copy`. What a released `evolve` does never changes.
   */
  evolve?(this: void, state: GameState<G>, data: D): void;
  /** One whole sentence. */
  words(this: void, data: D, speech: Speech): Words;
  /** Bookkeeping: in the explanation but not in the summary. */
  minor?: boolean;
  /** Left out of the summary when the entry's other events say as much, or more that matters. */
  goesWithoutSaying?(this: void, data: NoInfer<D>, events: readonly GameEvent[]): boolean;
  /** Belongs in the session's recap. Changes of condition, rises and loot get there without it. */
  turningPoint?(this: void, data: D): boolean;
  facts?(this: void, data: D): Fact[];
}

/** Called, it makes an event; `in` finds the data of those of its type. */
export interface EventType<G extends Game = Game, D = object> extends EventSpec<G, D> {
  (data: D): GameEvent;
  in(events: readonly GameEvent[]): D[];
}

/** An event type as a list of them holds it. */
export type AnyEventType<G extends Game = Game> = Omit<EventSpec<G, never>, 'data'> & { data: Shape };

export function defineEvent<G extends Game, D extends object>(spec: EventSpec<G, D>): EventType<G, D> {
  const make = (data: D): GameEvent => ({ type: spec.type, data: data as JsonObject });
  return Object.assign(make, spec, { in: eventMatcher<D>(spec.type).in });
}

/** Finds the events of one type whose first fields are the same in every game. */
export interface EventMatcher<D> {
  type: string;
  is(event: GameEvent): event is GameEvent & { data: D };
  in(this: void, events: readonly GameEvent[]): D[];
}

export function eventMatcher<D>(type: string): EventMatcher<D> {
  const is = (event: GameEvent): event is GameEvent & { data: D } => event.type === type;
  return { type, is, in: (events) => events.filter(is).map(({ data }) => data) };
}

/** An `evolve` for the character that the event names, which does nothing when there is none. */
export function onCharacter<G extends Game, D extends { character: string }>(
  change: (character: G['character'], data: D, state: GameState<G>) => void,
): (state: GameState<G>, data: D) => void {
  return (state, data) => {
    const character = characterOn(state, data.character);
    if (character) change(character, data, state);
  };
}
