import { type RuleSet, timeAdvanced } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { changeSession, sessionChanged } from './change.js';
import { advanceTime } from './clock.js';
import { sessionPaused, sessionResumed } from './resume.js';
import { sessionEnded, sessionRules, sessionStarted } from './sessions.js';

export function sessions(ruleSet: RuleSet): Feature {
  return {
    rules: [...sessionRules(ruleSet), changeSession, advanceTime],
    events: [sessionStarted, sessionEnded, sessionChanged, sessionPaused, sessionResumed, timeAdvanced],
  };
}
