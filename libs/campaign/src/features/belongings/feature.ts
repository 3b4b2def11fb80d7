import type { RuleSet } from '#ruleset';
import type { Feature } from '../../state/feature.js';
import { itemTransferred, moneyTransferred } from './belongings.js';
import { equipping, unequipping } from './equipment.js';
import { splitMoney } from './split.js';
import { transferRule } from './transfer.js';

export function belongings(ruleSet: RuleSet): Feature {
  return {
    rules: [transferRule(ruleSet), splitMoney, equipping.rule, unequipping.rule],
    events: [moneyTransferred, itemTransferred, equipping.event, unequipping.event],
  };
}
