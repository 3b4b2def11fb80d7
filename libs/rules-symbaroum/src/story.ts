import type { DeclaredAttack } from '#ruleset';

// What is on no sheet.

/** Two who are in melee. */
export interface Contact {
  from: string;
  to: string;
  /** Whether `from` flanks `to`. */
  flanking: boolean;
}

export interface FreeAttack {
  character: string;
  target: string;
  cause: string;
}

export interface Fighter {
  character: string;
  /** This turn's actions, and whether one was a combat action. */
  spent: number;
  fought: boolean;
  clearLine: boolean;
  deathTested: boolean;
  delayed?: boolean;
  seen?: boolean;
  /** The turn in which the attack became a timed one. */
  waitingSince?: number;
  /** Where they stood before their latest movement, in case a hit stops it. */
  stood?: Contact[];
}

export interface Fight {
  turn: number;
  order: Fighter[];
  contacts: Contact[];
  freeAttacks: FreeAttack[];
}

/** Seen from the character who rolls. */
export interface Chase {
  character: string;
  opponent: string;
  pursuing?: boolean;
  turns: number;
  /** Wins in a row, or below 0 losses. */
  streak: number;
}

export interface Challenge {
  name: string;
  length: number;
  grades?: { successes: number; name: string }[];
  made: number;
  successes: number;
}

export interface Pain {
  attacker: string;
  victim: string;
}

export interface Story {
  interlude: boolean;
  fight?: Fight;
  /** The choices that are on offer, one for each victim at most. */
  pains: Pain[];
  chases: Chase[];
  challenge?: Challenge;
  declarations?: DeclaredAttack[];
}

export function calm(): Story {
  return { interlude: false, pains: [], chases: [] };
}
