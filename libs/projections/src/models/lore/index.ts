import { LORE_EVENTS, replacedBy, THREAD_EVENTS } from '#campaign';
import type { GameEvent } from '#ruleset';
import type { ReadModel } from '../../read-model.js';
import { Lore1700000005191, LoreRow, StandingChangeRow } from './rows.js';

const TYPES = new Set([...LORE_EVENTS, ...THREAD_EVENTS].map(({ type }) => type));

function packed(events: readonly GameEvent[]): string | null {
  const event = events.find(({ type }) => TYPES.has(type));
  return event ? JSON.stringify(event) : null;
}

const HAS_PLACE = 'SELECT 1 FROM projected_lore WHERE projection = ? AND place = ? LIMIT 1';

/** The events of lore and threads. Mentions are not stored: they are looked up in the timeline's index when read. */
export const lore: ReadModel = {
  name: 'lore',
  version: 1,
  tables: [LoreRow, StandingChangeRow],
  migrations: [Lore1700000005191],

  project(batch) {
    for (const { entry } of batch.entries) {
      const { seq, body } = entry;
      const event = packed(body.events);
      if (event) batch.add(LoreRow, { seq, place: seq, event, restores: null });
      if (!body.replaces) continue;
      for (const [replaced, by] of replacedBy(entry))
        batch.add(StandingChangeRow, { entry: replaced, since: seq, stands: by === null ? 1 : 0 });
      for (const { place, events, restores = null } of new Map(
        body.replaces.map((each) => [each.place, each]),
      ).values()) {
        batch.edit(async (writer) => {
          if ((await writer.run(HAS_PLACE, place)).length === 0) return;
          await writer.insert(LoreRow, [{ seq, place, restores, event: restores ? null : packed(events) }]);
        });
      }
    }
  },
};
