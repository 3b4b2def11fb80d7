import {
  adjustFields,
  type AnyEventType,
  type AnyRule,
  CharacterId,
  copy,
  excerpt,
  inEach,
  isNpc,
  type JsonObject,
  kit,
  listed,
  Nested,
  refuse,
  type RuleSet,
  Text,
} from '#ruleset';
import { refuseRepeats } from '../../state/lists.js';
import { findCharacter } from '../../state/lookups.js';

const { rule, event, onCharacter } = kit();

export function adjusting(ruleSet: RuleSet): { rule: AnyRule; event: AnyEventType } {
  class AdjustSheet {
    @CharacterId() character!: string;
    @Nested(ruleSet.adjustment) set!: JsonObject;
    @Text() reason!: string;
  }
  const sheetAdjusted = event({
    type: 'SheetAdjusted',
    data: AdjustSheet,
    evolve: onCharacter((character, { set }, state) => {
      if (ruleSet.adjust) ruleSet.adjust(character, copy(set), state);
      else adjustFields(character, copy(set));
    }),
    words({ character, set, reason }, { name, label }) {
      const labels = listed(Object.keys(set).map(label));
      const fields = inEach((language) => labels[language].toLowerCase());
      return {
        en: `The GM adjusts ${name(character)} (${fields.en}): ${excerpt(reason)}`,
        it: `Il master ritocca ${name(character)} (${fields.it}): ${excerpt(reason)}`,
      };
    },
  });
  const adjustSheet = rule({
    type: 'AdjustSheet',
    label: { en: 'Adjust a sheet', it: 'Ritocca una scheda' },
    data: AdjustSheet,
    secret: isNpc,
    decide({ state }, data) {
      findCharacter(state, data.character);
      const fields = Object.entries(data.set);
      if (fields.length === 0) {
        refuse('nothing-to-change', [], {
          en: 'Give at least one field in set.',
          it: 'Indica almeno un campo in set.',
        });
      }
      for (const [field, value] of fields) if (Array.isArray(value)) refuseRepeats(field, value);
      return [sheetAdjusted(data)];
    },
  });
  return { rule: adjustSheet, event: sheetAdjusted };
}
