import { type RuleSet, timeAdvanced } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { advanceTime } from './clock.js';
import { sessionEnded, sessionRules, sessionStarted } from './sessions.js';

export function sessions(ruleSet: RuleSet): Feature {
  return { rules: [...sessionRules(ruleSet), advanceTime], events: [sessionStarted, sessionEnded, timeAdvanced] };
}
