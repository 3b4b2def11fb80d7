import { characterRetired } from '#campaign';
import { anyCharacterCreated } from '#ruleset';
import { projectTally } from '../../projecting/block-tally.js';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { LifeRow } from './lives.js';
import { Attendance1700000006101 } from './migration.js';
import { attendanceReport, charactersReport, entriesReport } from './reports.js';
import { SpotlightRow } from './rows.js';

const projectSpotlight = projectTally({
  table: 'projected_spotlight',
  by: { character: `coalesce(e.character, '')`, actor: 'e.actor' },
  sums: { entries: 'CASE WHEN e.voided_by IS NULL THEN 1 ELSE 0 END' },
});

/** Who was in the campaign when, and how much of each session was theirs. */
export const attendance: ReadModel = {
  name: 'attendance',
  version: 1,
  tables: [LifeRow, SpotlightRow],
  migrations: [Attendance1700000006101],
  reports: [attendanceReport, charactersReport, entriesReport],

  project(batch) {
    projectStandingEvents(batch, [LifeRow], (event, keys) => {
      const turn = anyCharacterCreated.is(event) ? 'created' : event.type === characterRetired.type && 'retired';
      if (turn) batch.add(LifeRow, { ...keys.next(), character: event.data.character as string, turn });
    });
    return projectSpotlight(batch);
  },
};
