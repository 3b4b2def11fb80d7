import { type Character, kit, type OneCharacter, type Play, type Speech, type Words } from '#ruleset';
import type { Attributes, Edge, Gear, Injury, Named, Neurosis, Skill } from './characters/shapes.js';
import type { TableSettings } from './settings.js';

/** What holds only while wounds keep a character down, and so goes when they are healed or voided. */
export interface Down {
  /** On the game's clock. */
  knockedOutUntil?: number;
  merciful?: boolean;
  /** The Vigor roll for life has been made. */
  rolled?: boolean;
  bleeding?: boolean;
  dead?: boolean;
}

export interface Hero extends Character<Gear> {
  wildCard: boolean;
  /** Before injuries. */
  attributes: Attributes;
  skills: Skill[];
  edges: Edge[];
  hindrances: Named[];
  powers: Named[];
  bennies: number;
  experience: number;
  advances: number;
  /** The ranks at which an attribute was raised. */
  raisedAt: string[];
  wounds: number;
  down?: Down;
  /** Times on the game's clock, and the healers who have tried since the latest wound. */
  care: { woundedAt: number; restingSince: number; healers: string[] };
  injuries: (Injury & { since: number })[];
  shaken: boolean;
  adrenaline: boolean;
  distracted: boolean;
  sanity: number;
  neuroses: Neurosis[];
  /** The allies within reach of this character's Leadership Edges. */
  leading: string[];
  offer?: { hindrance: string; proposed?: boolean };
  /** In this session. */
  temptations: number;
  pact?: { session: number; stage: 'made' | 'staged' | 'kept' };
}

export interface Turn {
  character: string;
  card: string;
  taken: number;
  declared: number;
  triedRecovery?: boolean;
  /** Went on recovering from Shaken. */
  spent?: boolean;
}

export interface Fight {
  round: number;
  turns: Turn[];
  /** Dealt since the last shuffle. */
  dealt: string[];
}

export interface Runner {
  character: string;
  rounds: number;
  redCards: number;
  card?: string;
}

export interface Chase {
  length: 'short' | 'standard' | 'long';
  /** The fugitive first. */
  runners: Runner[];
}

export interface SavageWorlds {
  character: Hero;
  settings: TableSettings;
  state: { fight?: Fight; chase?: Chase; gmBenniesSpent: number };
}

export type SavagePlay = Play<SavageWorlds>;

export const { rule, event, onCharacter } = kit<SavageWorlds>();

/** The words of an event about one character. */
export function tell<D extends OneCharacter>(
  say: (who: string, data: D, speech: Speech) => Words,
): (data: D, speech: Speech) => Words {
  return (data, speech) => say(speech.name(data.character), data, speech);
}
