import {
  adjustFields,
  type AnyEventType,
  type AnyRule,
  type Character,
  CharacterId,
  copy,
  excerpt,
  type GameState,
  isNpc,
  type JsonObject,
  kit,
  listed,
  lowerCase,
  Nested,
  refuse,
  type RuleSet,
  Text,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import { refuseRepeats } from '../../state/lists.js';
import { findCharacter } from '../../state/lookups.js';

const { rule, event, onCharacter } = kit();

export function applyAdjustment(ruleSet: RuleSet, character: Character, set: JsonObject, state: GameState): void {
  if (ruleSet.adjust) ruleSet.adjust(character, copy(set), state);
  else adjustFields(character, copy(set));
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
    evolve: onCharacter((character, { set }, state) => applyAdjustment(ruleSet, character, set, state)),
    words({ character, set, reason }, { name, label }) {
      const fields = lowerCase(listed(Object.keys(set).map(label)));
      return msg('The GM adjusts {character} ({fields}): {reason}', {
        character: name(character),
        fields,
        reason: excerpt(reason),
      });
    },
  });
  const adjustSheet = rule({
    type: 'AdjustSheet',
    label: msg('Adjust a sheet'),
    data: AdjustSheet,
    secret: isNpc,
    decide(play, data) {
      const character = findCharacter(play.state, data.character);
      const fields = Object.entries(data.set);
      if (fields.length === 0) {
        refuse('nothing-to-change', [], msg('Change something in data.set first.'));
      }
      for (const [field, value] of fields) if (Array.isArray(value)) refuseRepeats(field, value);
      return [sheetAdjusted({ ...data, set: ruleSet.adjustmentFor?.(play, character, data.set) ?? data.set })];
    },
  });
  return { rule: adjustSheet, event: sheetAdjusted };
}
