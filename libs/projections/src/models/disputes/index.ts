import { disputeCommented, disputeOpened, disputeRuled, entryUndone } from '#campaign';
import type { GameEvent } from '#ruleset';
import type { ReadModel } from '../../read-model.js';
import type { NewRow } from '../../schema/rows.js';
import { disputesReport } from './report.js';
import { RemarkRow } from './rows.js';

/** What was said in each dispute. Only an undo takes any of it back. */
export const disputes: ReadModel = {
  name: 'disputes',
  version: 1,
  tables: [RemarkRow],
  reports: [disputesReport],

  project(batch) {
    for (const { entry } of batch.entries) {
      const { seq, body } = entry;
      for (const remark of remarksIn(seq, body.events)) batch.add(RemarkRow, remark);
      if (entryUndone.in(body.events).length === 0) continue;
      for (const { place, events } of body.replaces ?? []) {
        batch.edit((writer) => writer.deleteEqual(RemarkRow, { seq: place }));
        batch.edit((writer) => writer.insert(RemarkRow, remarksIn(place, events)));
      }
    }
  },
};

function remarksIn(seq: number, events: readonly GameEvent[]): NewRow<RemarkRow>[] {
  const blank = { seq, entry: null, verdict: null };
  return [
    ...disputeOpened.in(events).map(({ dispute, entry, reason }) => ({ ...blank, dispute, entry, text: reason })),
    ...disputeCommented.in(events).map(({ dispute, text }) => ({ ...blank, dispute, text })),
    ...disputeRuled.in(events).map(({ dispute, verdict, reason }) => ({ ...blank, dispute, verdict, text: reason })),
  ];
}
