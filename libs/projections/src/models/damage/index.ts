import { Entity } from 'typeorm';
import { anyDamageTaken } from '#ruleset';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { characterEventReport } from '../../reports/columns.js';
import { CharacterEventRow, figure, maybe, text } from '../../schema/rows.js';

@Entity('projected_damage')
class DamageRow extends CharacterEventRow {
  @maybe('text') attacker!: string | null;
  @text() track!: string;
  @figure() amount!: number;
}

export const damage: ReadModel = {
  name: 'damage',
  version: 1,
  tables: [DamageRow],

  project: (batch) =>
    projectStandingEvents(batch, [DamageRow], (event, keys) => {
      if (!anyDamageTaken.is(event)) return;
      const { character, attacker = null, track, amount } = event.data;
      batch.add(DamageRow, Object.assign(keys.about(character), { attacker, track, amount }));
    }),

  reports: [
    characterEventReport('damage', DamageRow, {
      attacker: ['text', 'r.attacker'],
      track: ['text', 'r.track'],
      amount: ['number', 'r.amount'],
    }),
  ],
};
