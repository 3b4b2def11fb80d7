import type { Chance, Expression, Names, Odds, Roll } from '#dice';
import type { GameEvent } from './event.js';
import type { JsonObject } from './json.js';
import type { About } from './refusal.js';
import type { Game, GameState, NewCharacter } from './state.js';
import type { Words } from './words.js';

export interface Command {
  type: string;
  data: JsonObject;
}

export interface Thrown {
  total: number;
  /** Empty when only the total of real odd dice was given. */
  faces: number[];
}

export interface Scored {
  total: number;
  /** What each term came to, once its dice were kept, dropped or counted. */
  terms: number[];
}

/** Whose dice they are; `undefined` for the GM's. A player may give only their own characters' dice. */
export type Roller = { id: string } | undefined;

/**
 * Real dice or the ledger's: a rule cannot tell which. Each name is rolled once in a command.
 * A roll of no dice totals 0 and is not recorded. After its first roll a rule must not refuse.
 */
export interface Dice {
  odd(name: string, count: number, roller: Roller): Thrown;
  sum(name: string, count: number, sides: number, roller: Roller): Thrown;
  exploding(name: string, count: number, sides: number, roller: Roller): Thrown;
  /** Rolls `2d6+3`; the total has the modifier in it. Further terms are named `name:2` and so on. */
  notation(name: string, notation: string, roller: Roller, options?: { exploding?: boolean }): Thrown;
  /** The total of any dice notation, with `names` for its `@names`. Its terms are named as those of `notation` are. */
  expression(name: string, expression: Expression, roller: Roller, names?: Names): Scored;
  /** Draws from a deck of 54, less the cards in `out`. */
  cards(name: string, count: number, roller: Roller, out?: readonly string[]): string[];
}

/** The rules entry that a reroll, a Soak or the like answers, as it stands after any earlier answers. */
export interface Earlier<G extends Game> {
  seq: number;
  command: Command;
  events: readonly GameEvent[];
  rolls: readonly Roll[];
  twist: JsonObject;
  /** The state just before it. */
  state: GameState<G>;
  /** @deprecated The same as `state`. */
  table: GameState<G>;
  /**
   * Decides its command again where it stood; the events that come back replace its own, and must not be returned
   * from `decide`. Rolls are kept unless named in `again`. `twist` is laid over its twist. Call it once at most.
   */
  redo(change: { again?: readonly string[]; twist?: JsonObject }): GameEvent[];
}

/** The total of a roll that stands while others are rolled again; nothing for one that is still to be made. */
export type KeptTotal = (roll: string) => number | undefined;

/** All that a rule is handed. */
export interface Play<G extends Game = Game> {
  readonly state: GameState<G>;
  /** @deprecated The same as `state`. */
  readonly table: GameState<G>;
  readonly settings: G['settings'];
  /** The seq of the place in the ledger where these events will stand. */
  readonly seq: number;
  /** The version of the rule set to play by: today's, or a recorded entry's own when it is decided again. */
  readonly version: number;
  /** The same for the entry's format, which dates the commands that every game shares. */
  readonly format: number;
  readonly dice: Dice;
  /** What answers to this command have asked of it (see `Earlier.redo`); empty the first time. The table can read it. */
  readonly twist: JsonObject;

  /** Refuses an unknown or retired character. */
  character(id: string): G['character'];
  /** Refuses an item that the character does not hold. */
  item(holder: G['character'], id: string): G['character']['items'][number];
  /** The id for a new character. Refuses one that is taken, and two items with one id. */
  newCharacterId(character: NewCharacter & { items?: readonly { id: string }[] }): string;
  /** A limit that a GM may waive: refuses unless `holds` or the command has a waiver. */
  limit(holds: boolean, code: string, about: About, words: Words): void;
  /**
   * A line of arithmetic, never stored. Rolls and events add their own lines. One that takes work to word can be a
   * function, which is called only if someone reads it, and may find that it has nothing to say.
   */
  explain(about: About, words: Words | (() => Words | undefined)): void;
  /** A preview shows this in place of the odds: the rules allow the command, but it is probably a slip. */
  warn(about: About, words: Words): void;
  /**
   * The exact odds of the first character in `about`; worked out for previews only. Call it before rolling. Odds that
   * hang on several rolls must ask `kept` about each. The first call counts, unless an answer or an amendment keeps
   * all of its dice: `roll` and those that it asks about, or else the next that is rolled. `compute` gives nothing
   * if the odds are too much work.
   */
  odds(about: About, compute: (kept: KeptTotal) => Odds | undefined, roll?: string): void;
  /** The same for a roll that has no success or failure: the chance of each total, or nothing if that is too much work. */
  totals(about: About, compute: () => Chance[] | undefined): void;
  /** Says that this roll only breaks a tie, so that a preview does not promise it. */
  breaksTie(roll: string): void;
  /** Says that this command answers entry `seq`, and so is secret if that is. */
  answers(seq: number): void;
  /** For a rule with `answering`: the entry that it answers. Refuses when there is none. */
  earlier(): Earlier<G>;
  /** The state as it would be after `events`, for a rule with several steps. */
  after(events: readonly GameEvent[]): GameState<G>;
  /** This play, with that state in it. */
  from(events: readonly GameEvent[]): Play<G>;
  label(key: string): Words;
  /** An amount in the campaign's coins. */
  money(this: void, amount: number): Words;
}
