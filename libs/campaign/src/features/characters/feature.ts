import type { RuleSet } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { adjusting } from './adjust.js';
import { addingExisting } from './existing.js';
import { characterRetired, retireCharacter, retireCharacters } from './retire.js';

export function characters(ruleSet: RuleSet): Feature {
  const { rule, event } = adjusting(ruleSet);
  const existing = addingExisting(ruleSet);
  return {
    rules: [existing.rule, retireCharacter, retireCharacters, rule],
    events: [existing.event, characterRetired, event],
  };
}
