import { type Play as AnyPlay, type GameState as AnyState, type Character, kit } from '#ruleset';
import type { Characteristic, Characteristics, Profession, Stance, Trait } from './characters/figures.js';
import type { Gear } from './characters/gear.js';
import type { DispariSettings } from './settings.js';
import type { Attitude, Chase, ComputerSystem, Declaration, Find, Scene } from './state.js';
import type { Talent } from './talents/talent.js';

export interface Trauma {
  /** Missing until the GM names it. */
  name?: string;
  /** True until the scene that caused it is over. */
  dormant?: boolean;
}

export interface Person extends Character<Gear> {
  characteristics: Characteristics;
  professions: Profession[];
  wounds: number;
  stun: number;
  madness: number;
  luck: number;
  ignoredWounds: number;
  cyberpsychosis: number;
  talents: Talent[];
  traits: Trait[];
  traumas: Trauma[];
  story?: string;
  people?: string;
  stance?: Stance;
  attitude?: Attitude;
  /** The characteristics that luck has raised. */
  raised: Characteristic[];
  /** The professions used with success in the running session. */
  practised: string[];
  /** The fears that won, and the time on the game's clock when each may be faced again. */
  balked: { name: string; until: number }[];
  /** `fresh` until the round in which it began is over. */
  grapple?: { with: string; fresh: boolean };
  // These four depend on how the tracks got to where they are, so the tracks alone cannot tell them.
  fainted?: boolean;
  insane?: boolean;
  cataleptic?: boolean;
  traumaDeferred?: boolean;
}

export interface Dispari {
  character: Person;
  settings: DispariSettings;
  state: {
    scene: Scene | null;
    declarations: Declaration[];
    chases: Chase[];
    /** Loot that awaits appraisal. */
    finds: Find[];
    systems: ComputerSystem[];
  };
}

export type Play = AnyPlay<Dispari>;
export type DispariState = AnyState<Dispari>;

export const { rule, event, onCharacter } = kit<Dispari>();

/** The book's division always rounds down. */
export function divide(amount: number, by: number): number {
  return Math.floor(amount / by);
}
