import { campaignCreated, campaignRenamed, SETTINGS_CHANGED } from '#campaign';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { SettingsRow } from './rows.js';

/** Each change of the settings or the name, so that the table can be shown them without the secret changes. */
export const settings: ReadModel = {
  name: 'settings',
  version: 2,
  tables: [SettingsRow],

  project: (batch) =>
    projectStandingEvents(batch, [SettingsRow], ({ type, data }, keys) => {
      if (type !== SETTINGS_CHANGED && type !== campaignCreated.type && type !== campaignRenamed.type) return;
      const name = (data.name as string | undefined) ?? null;
      batch.add(SettingsRow, { ...keys.next(), settings: JSON.stringify(data.settings ?? {}), name });
    }),
};
