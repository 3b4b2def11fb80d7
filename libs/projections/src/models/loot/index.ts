import { Entity, Index } from 'typeorm';
import { itemTransferred } from '#campaign';
import { projectStandingEvents } from '../../projecting/standing-events.js';
import type { ReadModel } from '../../read-model.js';
import { characterEventReport } from '../../reports/columns.js';
import type { Expression } from '../../reports/report.js';
import { CharacterEventRow, figure, StandingRow, text } from '../../schema/rows.js';

@Entity('projected_loot')
class LootRow extends CharacterEventRow {
  @text() item!: string;
  @text('item_name') itemName!: string;
}

@Entity('projected_appraisals')
@Index('projected_appraisals_item', ['projection', 'item', 'place'])
class AppraisalRow extends StandingRow {
  @text() item!: string;
  @figure() value!: number;
  @figure() bonus!: number;
}

/** From the item's first appraisal since it was found. */
const appraised =
  (column: string): Expression =>
  (visible) =>
    visible
      .subquery(AppraisalRow, 'a')
      .select(column)
      .andWhere('a.item = r.item AND a.place >= r.place')
      .orderBy('a.place')
      .limit(1)
      .getQuery();

/** What was found and what it proved to be worth, from the facts that a game's events declare, or else the GM's gifts. */
export const loot: ReadModel = {
  name: 'loot',
  version: 2,
  tables: [LootRow, AppraisalRow],

  project: (batch) =>
    projectStandingEvents(batch, [LootRow, AppraisalRow], (event, keys, { definition }) => {
      for (const { from, to, arrives } of definition.ruleSet.declaresLoot ? [] : itemTransferred.in([event]))
        if (from === undefined && to)
          batch.add(LootRow, { ...keys.about(to), item: arrives.id, itemName: arrives.name });
      for (const fact of definition.eventType(event).facts?.(event.data as never) ?? []) {
        if (fact.kind === 'loot') batch.add(LootRow, { ...keys.about(fact.character), ...fact });
        else if (fact.kind === 'appraisal') batch.add(AppraisalRow, { ...keys.next(), ...fact });
      }
    }),

  reports: [
    characterEventReport('loot', LootRow, {
      item: ['text', 'r.item'],
      item_name: ['text', 'r.item_name'],
      value: ['number', appraised('a.value')],
      bonus: ['number', appraised('a.bonus')],
    }),
  ],
};
