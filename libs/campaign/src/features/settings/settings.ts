import {
  type AnyEventType,
  copy,
  isObject,
  type JsonObject,
  kit,
  listed,
  Nested,
  refuse,
  type RuleSet,
} from '#ruleset';
import { msg } from '../../locales/index.js';
import type { SharedRule } from '../../state/feature.js';
import { checkCoins } from './coins.js';

const { rule, event } = kit();

export const SETTINGS_CHANGED = 'SettingsChanged';

export function changingSettings(ruleSet: RuleSet): { rule: SharedRule; event: AnyEventType } {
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
      const labels = new Set(Object.keys(settings).map((name) => label(`settings.${name}`)));
      return msg('The settings change: {which}.', { which: listed([...labels]) });
    },
  });
  const changeSettings = rule({
    type: 'ChangeSettings',
    label: msg('Change settings'),
    data: ChangeSettings,
    decide(play, data) {
      if (Object.keys(data.settings).length === 0) {
        refuse('nothing-to-change', [], msg('Give at least one setting.'));
      }
      checkCoins(data.settings, 'data.settings');
      const settings = ruleSet.settle?.(data.settings, play.settings, 'data.settings') ?? data.settings;
      return [settingsChanged({ settings })];
    },
  });
  // Public entries are worded in the coins, so the table would read their names.
  return {
    rule: { ...changeSettings, publicWith: ({ settings }) => isObject(settings) && 'coins' in settings },
    event: settingsChanged,
  };
}
