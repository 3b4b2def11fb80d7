import { campaignCreated, SETTINGS_CHANGED } from '#campaign';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { SettingsRow } from './rows.js';

/** Each change of settings, so that the table can be shown the settings without the secret ones. */
export const settings: ReadModel = {
  name: 'settings',
  version: 1,
  tables: [SettingsRow],

  project: (batch) =>
    projectStandingEvents(batch, [SettingsRow], ({ type, data }, keys) => {
      if (type === SETTINGS_CHANGED || type === campaignCreated.type)
        batch.add(SettingsRow, { ...keys.next(), settings: JSON.stringify(data.settings) });
    }),
};
