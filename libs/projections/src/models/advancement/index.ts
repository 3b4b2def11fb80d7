import { Entity } from 'typeorm';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { characterEventReport } from '../../reports/columns.js';
import { CharacterEventRow, figure, text } from '../../schema/rows.js';

@Entity('projected_rises')
class AdvancementRow extends CharacterEventRow {
  @text() skill!: string;
  @figure() level!: number;
}

/** Each rise in a skill, from the facts that a game's events declare. */
export const advancement: ReadModel = {
  name: 'advancement',
  version: 1,
  tables: [AdvancementRow],

  project: (batch) =>
    projectStandingEvents(batch, [AdvancementRow], (event, keys, { definition }) => {
      for (const fact of definition.eventType(event).facts?.(event.data as never) ?? [])
        if (fact.kind === 'advancement') batch.add(AdvancementRow, { ...keys.about(fact.character), ...fact });
    }),

  reports: [
    characterEventReport('advancement', AdvancementRow, { skill: ['text', 'r.skill'], level: ['number', 'r.level'] }),
  ],
};
