import { entryStarred, standingOf } from '#campaign';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { RedoneRow, StarRow, Stars1700000006190 } from './rows.js';

/** Which moments are starred. */
export const stars: ReadModel = {
  name: 'stars',
  version: 1,
  tables: [StarRow, RedoneRow],
  migrations: [Stars1700000006190],

  project(batch) {
    for (const { entry } of batch.entries) {
      const { place } = standingOf(entry);
      if (place !== entry.seq) batch.add(RedoneRow, { seq: entry.seq, place });
    }
    const targets = new Set<number>();
    projectStandingEvents(batch, [StarRow], (event, keys) => {
      for (const { entry, starred } of entryStarred.in([event])) {
        targets.add(entry);
        batch.add(StarRow, { ...keys.next(), moment: entry, starred: starred ? 1 : 0 });
      }
    });
    for (const seq of targets) {
      batch.edit(async (writer) => {
        const [redone] = await writer.find(RedoneRow, { seq });
        if (redone) await writer.update(StarRow, { moment: seq }, { moment: redone.place });
      });
    }
  },
};
