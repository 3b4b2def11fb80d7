import type { RuleSet } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { adjusting } from './adjust.js';
import { characterRetired, retireCharacter, retireCharacters } from './retire.js';

export function characters(ruleSet: RuleSet): Feature {
  const { rule, event } = adjusting(ruleSet);
  return { rules: [retireCharacter, retireCharacters, rule], events: [characterRetired, event] };
}
