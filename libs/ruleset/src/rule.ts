import { defineEvent, type EventSpec, type EventType, type GameEvent, onCharacter } from './event.js';
import type { Shape } from './fields/field.js';
import type { JsonObject } from './json.js';
import type { Play } from './play.js';
import type { Game, GameState } from './state.js';
import type { Words } from './words.js';

/** One command and how it is decided. */
export interface Rule<G extends Game = Game, D = object> {
  type: string;
  label: Words;
  data: Shape<D>;
  /** Every roll that it may need, by the part of the name before any colon. Given dice of another name are refused. */
  rolls?: readonly string[];
  /** The characters that a player must own to send this. Without it, or when it gives `false`, it is the GM's alone. */
  player?(this: void, data: NoInfer<D>, state: GameState<G>): readonly string[] | false;
  /** True when the command adjusts an NPC's sheet, which makes the entry secret. */
  secret?(this: void, data: NoInfer<D>, state: GameState<G>): boolean;
  /** Fields that are laid over its data when it is sent in secret, for a rule that must know. */
  inSecret?: JsonObject;
  /** The ids that it made from names, as fields of its data, so that an amendment of a name leaves them alone. */
  madeIds?(this: void, events: readonly GameEvent[]): JsonObject;
  /** Set when the command answers the latest rules entry, or the latest that involves a character. */
  answering?(this: void, data: NoInfer<D>): { involving?: string } | undefined;
  /** Pure: the same state, data and dice give the same events. It refuses only before its first roll. */
  decide(this: void, play: Play<G>, data: D): GameEvent[];
}

/** A rule as a list of them holds it. */
export type AnyRule<G extends Game = Game> = Omit<Rule<G, never>, 'data'> & { data: Shape };

export interface Kit<G extends Game> {
  rule: <D extends object>(rule: Rule<G, D>) => Rule<G, D>;
  event: <D extends object>(spec: EventSpec<G, D>) => EventType<G, D>;
  onCharacter: <D extends { character: string }>(
    change: (character: G['character'], data: D, state: GameState<G>) => void,
  ) => (state: GameState<G>, data: D) => void;
}

/** The definers with one game's types fixed, so that its rules and events need no annotations. */
export function kit<G extends Game = Game>(): Kit<G> {
  return { rule: (rule) => rule, event: defineEvent, onCharacter };
}
