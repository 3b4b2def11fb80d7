import { type Character, type DeclaredAttack, Flag, kit, type Play, Settings } from '#ruleset';
import type { Characteristic, Characteristics, Gear, Skill } from './characters/shapes.js';

export class DimensioniSettings extends Settings {
  @Flag({ default: false }) tiesHit!: boolean;
}

/** What is left of one adventure's points, and how many went to each skill or characteristic. */
export interface Award {
  left: number;
  spent: Record<string, number>;
}

export interface Hero extends Character<Gear> {
  characteristics: Characteristics;
  /** The uses that each characteristic has gathered; a skill holds its own. */
  uses: Partial<Record<Characteristic, number>>;
  skills: Skill[];
  /** What is left. */
  vitality: number;
  maxVitality: number;
  defence: number;
  initiative: number;
  magicEnergy?: number;
  magicResistance?: number;
  aquatic: boolean;
  knockedOut: boolean;
  dead: boolean;
  awards: Award[];
}

export interface Turn {
  character: string;
  result: number;
  weapon?: string;
}

export interface Fight {
  /** 0 until initiative is rolled. */
  round: number;
  underwater: boolean;
  order: Turn[];
  /** This round's parries and full dodges, by character. */
  parries: Record<string, number>;
  fullDodges: Record<string, number>;
  /** Those who made a full dodge in the round before. */
  offBalance: string[];
  /** Those in the fight who could not act when the round began. They roll again once they can. */
  sidelined?: Omit<Turn, 'result'>[];
  declarations?: DeclaredAttack[];
}

export function noFight(): Fight {
  return { round: 0, underwater: false, order: [], parries: {}, fullDodges: {}, offBalance: [] };
}

export interface Dimensioni {
  character: Hero;
  settings: DimensioniSettings;
  state: Fight;
}

export type Playing = Play<Dimensioni>;

export const { rule, event, onCharacter } = kit<Dimensioni>();
