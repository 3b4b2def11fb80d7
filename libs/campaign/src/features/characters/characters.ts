import {
  adjustFields,
  type AnyEventType,
  type AnyRule,
  CharacterId,
  copy,
  excerpt,
  inEach,
  isNpc,
  isObject,
  type Json,
  type JsonObject,
  kit,
  listed,
  nameKey,
  Nested,
  refuse,
  type RuleSet,
  Text,
} from '#ruleset';
import { type Common, findCharacter } from '../../state/state.js';

const { rule, event, onCharacter } = kit<Common>();

/** What an element of a sheet's list is known by. */
export function keyOf(element: Json): string | undefined {
  const key = isObject(element) ? (element.id ?? element.name) : undefined;
  return typeof key === 'string' ? key : undefined;
}

export function refuseRepeats(field: string, list: readonly Json[]): void {
  const keys = list.flatMap((element) => keyOf(element) ?? []).map(nameKey);
  const repeated = keys.find((key, index) => keys.indexOf(key) < index);
  if (repeated === undefined) return;
  refuse('listed-twice', [], {
    en: `${field} has ${repeated} twice. List each once.`,
    it: `In ${field} c’è due volte ${repeated}. Indica ogni voce una volta sola.`,
  });
}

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

class Retirement {
  @CharacterId() character!: string;
  @Text({ optional: true }) reason?: string;
}

export const characterRetired = event({
  type: 'CharacterRetired',
  data: Retirement,
  evolve: onCharacter((character) => {
    character.retired = true;
  }),
  words({ character, reason }, { name }) {
    const why = reason ? `: ${excerpt(reason)}` : '.';
    return { en: `${name(character)} leaves the story${why}`, it: `${name(character)} esce di scena${why}` };
  },
  turningPoint: () => true,
});

export const retireCharacter = rule({
  type: 'RetireCharacter',
  label: { en: 'Retire a character', it: 'Ritira un personaggio' },
  data: Retirement,
  decide(play, data) {
    play.character(data.character);
    return [characterRetired(data)];
  },
});
