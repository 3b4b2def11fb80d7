import type { JsonObject } from './json.js';
import type { Coin, NameList, Words } from './words.js';

// How a game describes itself to screens that know no game. A path is dotted: `characteristics.cor`.
// Every `label` and every last part of a path is a key of the rule set's labels.

/** A gauge on a combatant's card. */
export interface Track {
  field: string;
  /** A number, or the path of the sheet's figure, at which the gauge is full. */
  max?: number | string;
  /** `harm` counts up from 0; `reserve` counts down from its maximum. */
  counts: 'harm' | 'reserve';
}

export type Section =
  /** A path that holds an object stands for all of its figures. */
  | { kind: 'figures'; label: string; fields: string[]; format?: 'die' | 'signed' }
  | {
      kind: 'list';
      label: string;
      field: string;
      columns: string[];
      format?: 'die' | 'signed';
      /** For the items: by column, the die that an item without one has for its value at `by`. */
      implied?: Record<string, { by: string; values: Record<string, number> }>;
    }
  | { kind: 'text'; label: string; field: string };

/** Points to spend on a new player character, which a form counts down. */
export interface Budget {
  label: string;
  /** What adds up in `CreateCharacter`'s data; `*` is every element or field: `professions.*.level`. */
  sum: string;
  /** A number, or the name of the setting that holds it. */
  total: number | string;
  /** Each figure costs a point for every `step` that it is above `from`: by default, 1 and 0. */
  from?: number;
  step?: number;
  /**
   * A step costs double above the figure that it is linked to. The keys are paths in the data; the values are the
   * names, beside each figure of `sum`, that are linked to it.
   */
  doubleAbove?: Record<string, string[]>;
}

export interface Layout {
  tracks: Track[];
  /** Small figures that a card shows beside the tracks, such as luck. */
  counters: string[];
  sections: Section[];
  budgets: Budget[];
  /** The game's coins, unless a campaign names its own. One is worth 1. */
  coins?: Coin[];
  /** Where the form for a new character starts. */
  newCharacter: JsonObject;
  /** By command, the paths that a form leaves out unless it is about an NPC. */
  npcOnly?: Record<string, string[]>;
  /** Names that forms offer and that every reader sees in their own language. The first list for a field counts. */
  names?: NameList[];
  /** By command: the part of its character's sheet that it replaces, and that its form starts from. */
  startsFrom?: Record<string, string>;
  /** By `Command.path`: where on the sheet the rules look when that choice is left out. */
  fallbacks?: Record<string, string>;
}

/** A frequent action, which screens give a control of its own. */
export interface Action {
  id: string;
  label: Words;
  command: string;
  /** The first five go on a character's card; the others on the scene's bar. */
  kind: 'attack' | 'test' | 'harm' | 'care' | 'luck' | 'startScene' | 'nextRound' | 'endScene' | 'addNpcs' | 'scene';
  /** The path in the data for the character who acts. */
  actor?: string;
  /** The path for the target, picked next; when the schema has a list there, several are. */
  target?: string;
  /** Set when the action needs its target though the command's schema does not. */
  needsTarget?: boolean;
  /**
   * One control for each element of the actor's `list` that has any field of `having` and none of `lacking`;
   * its id or name goes to `path`.
   */
  each?: { list: string; having?: string | string[]; lacking?: string | string[]; path: string };
  /** Data that the action starts with. With the actor and target it should make a whole command. */
  preset?: JsonObject;
  /** The path for the reader's language, in a command that gives things names. */
  language?: string;
  /** The paths of the fields that are shown beside the roll. */
  ask?: string[];
  /** Offered only to a character with one of these conditions. */
  whenCondition?: string[];
  /** Offered to a GM only, though a player may send its command. */
  gmOnly?: boolean;
  /** Offered only to a character of this kind. */
  whenKind?: 'pc' | 'npc';
  /** Among several targets, those with one of these conditions are not ticked to begin with. */
  unticked?: string[];
  /** When the targets are objects: each starts with its first item in use that has `having`, at its own `path`. */
  targetItem?: { having: string; path: string };
}

export interface Combatant {
  character: string;
  /** A total or a card. */
  initiative?: number | string;
  /** Shown for an NPC only to a GM. */
  diceLeft?: number;
  /** More to show on the card, by label; for an NPC only to a GM. */
  figures?: Record<string, number | string>;
}

/** A declared attack that waits for its defender. */
export interface PendingAttack {
  /** The seq of the declaration. */
  entry: number;
  attacker: string;
  target: string;
  /** The command that answers it, ready to send, and the fields that the defender may want to change. */
  answer: { command: string; data: JsonObject; ask: string[] };
}

export interface Scene {
  round: number;
  /** Who acts first, or anything else that the whole table may know. */
  note?: Words;
  /** In the order of acting. */
  combatants: Combatant[];
  pending: PendingAttack[];
}

/** How a game looks in one campaign, when that depends on the campaign's settings. */
export interface Description {
  name: string;
  /** Added to the rule set's own. */
  labels: Readonly<Record<string, Words>>;
  layout: Layout;
  actions: readonly Action[];
  /**
   * The schemas that forms use for some fields in place of the published ones; `null` leaves a field out. A key is the
   * end of a path that starts with the command's type or `settings`, and the longest wins: `track`, `Advance.stat`.
   */
  fields: Readonly<Record<string, JsonObject | null>>;
}
