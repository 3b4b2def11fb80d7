import type { Roll } from '#dice';
import type { AnyEventType, AnyRule, JsonObject, Shape, Words } from '#ruleset';

/** A rule that every game has. It may ask more of the engine than a game's own rule can. */
export interface SharedRule extends AnyRule {
  /** Its entry is public even when it is sent in secret. */
  alwaysPublic?: boolean;
  /** Whether this data holds something that the table would see anyway, and so is refused in secret. */
  publicWith?: (data: JsonObject) => boolean;
  /** Whoever sends it may give all its dice, whether or not they are a character's. */
  sendersDice?: boolean;
  /** The earlier entry that it is about. If that one is secret, so is this. */
  about?(data: never): number;
  /** The dice that its data reports from another program. No other rule's entry can hold imported dice. */
  importedRolls?(data: never): Roll[];
}

/** What the catalogue shows of a `HistoryCommand`, which the engine defines. */
export interface HistoryCommandSpec {
  type: string;
  label: Words;
  data: Shape;
  /** Whether a player may ever send it. */
  forPlayers: boolean;
}

/** One part of what every game shares, such as sessions or disputes. */
export interface Feature {
  rules?: readonly SharedRule[];
  historyCommands?: readonly HistoryCommandSpec[];
  events: readonly AnyEventType[];
}
