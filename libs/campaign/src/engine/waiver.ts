import { defineEvent, excerpt, Name, Text } from '#ruleset';

class Waiver {
  @Text() reason!: string;
  @Name({ list: true, description: 'The codes of the refusals that were passed.' }) limits!: string[];
}

export const ruleWaived = defineEvent({
  type: 'RuleWaived',
  data: Waiver,
  words: ({ reason }) => ({
    en: `The GM sets a rule aside: ${excerpt(reason)}`,
    it: `Il master fa un’eccezione: ${excerpt(reason)}`,
  }),
});
