import { defineEvent, excerpt, Name, Text } from '#ruleset';
import { msg } from '../locales/index.js';

class Waiver {
  @Text() reason!: string;
  @Name({ list: true, description: 'The codes of the refusals that were passed.' }) limits!: string[];
}

export const ruleWaived = defineEvent({
  type: 'RuleWaived',
  data: Waiver,
  words: ({ reason }) => msg('The GM sets a rule aside: {reason}', { reason: excerpt(reason) }),
});
