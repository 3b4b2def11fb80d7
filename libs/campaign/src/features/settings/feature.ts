import type { RuleSet } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { campaignRenamed, renameCampaign } from './rename.js';
import { changingSettings } from './settings.js';

export function settings(ruleSet: RuleSet): Feature {
  const { rule, event } = changingSettings(ruleSet);
  return { rules: [rule, renameCampaign], events: [event, campaignRenamed] };
}
