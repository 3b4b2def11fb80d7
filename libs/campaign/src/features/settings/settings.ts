import {
  type AnyEventType,
  type AnyRule,
  copy,
  type JsonObject,
  kit,
  listed,
  Nested,
  refuse,
  type RuleSet,
} from '#ruleset';

const { rule, event } = kit();

export const SETTINGS_CHANGED = 'SettingsChanged';

export function changingSettings(ruleSet: RuleSet): { rule: AnyRule; event: AnyEventType } {
  class ChangeSettings {
    @Nested(ruleSet.settings, { description: 'Only those that change.' }) settings!: JsonObject;
  }
  const settingsChanged = event({
    type: SETTINGS_CHANGED,
    data: ChangeSettings,
    evolve(state, { settings }) {
      Object.assign(state.settings, copy(settings));
    },
    words({ settings }, { label }) {
      const which = listed(Object.keys(settings).map((name) => label(`settings.${name}`)));
      return { en: `The settings change: ${which.en}.`, it: `Cambiano le impostazioni: ${which.it}.` };
    },
  });
  const changeSettings = rule({
    type: 'ChangeSettings',
    label: { en: 'Change settings', it: 'Cambia le impostazioni' },
    data: ChangeSettings,
    decide(_play, data) {
      if (Object.keys(data.settings).length === 0) {
        refuse('nothing-to-change', [], { en: 'Give at least one setting.', it: 'Indica almeno un’impostazione.' });
      }
      return [settingsChanged(data)];
    },
  });
  return { rule: changeSettings, event: settingsChanged };
}
