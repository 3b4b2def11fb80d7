import { NewerFormat } from '#ledger';
import { excerpt, type RuleSet } from '#ruleset';
import type { GameDefinition } from '../state/game-definition.js';
import { defineGame } from './features.js';

/** The games that this build knows. */
export class GameRegistry {
  readonly definitions: readonly GameDefinition[];

  constructor(ruleSets: readonly RuleSet[]) {
    this.definitions = ruleSets.map(defineGame);
  }

  find(id: string): GameDefinition | undefined {
    return this.definitions.find(({ ruleSet }) => ruleSet.id === id);
  }

  /** The game of a stored campaign. */
  open(id: string): GameDefinition {
    const definition = this.find(id);
    if (!definition) throw new NewerFormat(`The campaign is played with the rule set ${excerpt(id)}`);
    return definition;
  }
}
