import { type Character, Flag, kit, type Play, Settings, type GameState } from '#ruleset';
import type { Ability, Attributes, Body, Corruption } from './characters/shapes.js';
import type { Gear } from './gear/items.js';
import type { Story } from './story.js';

export class SymbaroumSettings extends Settings {
  @Flag({ default: false }) rolledAttributes!: boolean;
  @Flag({ default: true }) bothAddMov!: boolean;
}

export interface Hero extends Character<Gear> {
  attributes: Attributes;
  body: Body;
  folk?: string;
  abilities: Ability[];
  boons: string[];
  burdens: string[];
  defenceBonus: number;
  /** An NPC's final figures, which stand in for its gear. */
  defence?: number;
  damage?: number;
  armour?: number;
  /** Set by the GM, in place of those that the attributes give. */
  painThreshold?: number;
  corruptionThreshold?: number;
  /** The Toughness lost. */
  harm: number;
  deathFailures: number;
  /** Killed by a 20 on a death test. */
  slain: boolean;
  prone: boolean;
  corruption: Required<Corruption>;
  /** Whether the corruption threshold has already taken its toll in this scene. */
  blighted: boolean;
  experience: number;
  /** The day of the latest first aid. */
  treatedOn?: number;
  /** How many of each projectile wait to be looked for. */
  shot: Record<string, number>;
}

export interface Symbaroum {
  character: Hero;
  settings: SymbaroumSettings;
  state: Story;
}

export type Playing = Play<Symbaroum>;
export type SymbaroumState = GameState<Symbaroum>;

export const { rule, event, onCharacter } = kit<Symbaroum>();
