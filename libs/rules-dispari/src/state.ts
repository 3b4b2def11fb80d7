import { CharacterId, DeclaredAttack, Flag, Id, Int, Name, Nested, OneOf, Text } from '#ruleset';
import { Harm } from './damage/severity.js';

// What is on no sheet. The classes are also the shapes of the events that put these things in the state.

/** What one character has done in the running round. */
export interface Turn {
  spent: number;
  largestPool: number;
  legendarySpent: number;
  /** What may be done only once in a round, such as `melee:thug`. */
  deeds: string[];
}

export interface Scene {
  round: number;
  playersFirst: boolean;
  /** In the order of initiative, as far as it has been rolled. */
  combatants: { character: string; initiative?: number }[];
  turns: Record<string, Turn>;
}

/** A melee attack whose dice are set aside, and which waits for its defender. */
export class Declaration extends DeclaredAttack {
  @Int({ min: 0 }) dice!: number;
  @Int({ min: 0 }) legendary!: number;
  @Flag() bought?: boolean;
  @Name({ optional: true }) skill?: string;
  @Id({ optional: true }) weapon?: string;
  @Int({ min: 0, optional: true }) powerDice?: number;
  @Flag() outdatedArmour?: boolean;
  @Flag() grapple?: boolean;
}

export const DISTANCES = ['short', 'medium', 'long'] as const;

export class ChasePair {
  @CharacterId() pursuer!: string;
  @CharacterId() quarry!: string;
}

export class Chase extends ChasePair {
  @OneOf(DISTANCES) distance!: (typeof DISTANCES)[number];
  @Flag() byMuscle?: boolean;
  @CharacterId({ optional: true, description: 'The one who rides or drives while the other runs.' }) riding?: string;
}

export const STRENGTHS = ['weak', 'average', 'strong', 'veryStrong'] as const;

export class Foe {
  @Name() name!: string;
  @OneOf(STRENGTHS) strength!: (typeof STRENGTHS)[number];
}

export interface Find {
  entry: number;
  character: string;
  item: string;
  name: string;
  quantity: number;
  strength: Foe['strength'];
  singleUse: boolean;
  /** Declared in secret, so that a session's end, which is public, must not name it. */
  secret?: boolean;
}

export class SystemResponse {
  @Text() text!: string;
  @Nested(Harm, { optional: true }) damage?: Harm;
}

class Responses {
  @Nested(SystemResponse, { optional: true }) minor?: SystemResponse;
  @Nested(SystemResponse, { optional: true }) serious?: SystemResponse;
  @Nested(SystemResponse, { optional: true }) worst?: SystemResponse;
}

export class ComputerSystem {
  @Name() name!: string;
  @Int({ min: 0 }) security!: number;
  @Nested(Responses, { optional: true }) responses?: Responses;
}

export const ATTITUDES = ['hostile', 'suspicious', 'indifferent', 'wellDisposed', 'trusting'] as const;
export type Attitude = (typeof ATTITUDES)[number];
