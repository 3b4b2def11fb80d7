import { disputeCommented, disputeOpened, disputeRuled } from '#campaign';
import type { ReadModel } from '../../read-model.js';
import { disputesReport } from './report.js';
import { RemarkRow } from './rows.js';

/** What was said in each dispute. No correction reaches it. */
export const disputes: ReadModel = {
  name: 'disputes',
  version: 1,
  tables: [RemarkRow],
  reports: [disputesReport],

  project(batch) {
    for (const context of batch.entries) {
      const { seq, body } = context.entry;
      for (const { dispute, entry, reason } of disputeOpened.in(body.events))
        batch.add(RemarkRow, { dispute, seq, entry, verdict: null, text: reason });
      for (const { dispute, text } of disputeCommented.in(body.events))
        batch.add(RemarkRow, { dispute, seq, entry: null, verdict: null, text });
      for (const { dispute, verdict, reason } of disputeRuled.in(body.events))
        batch.add(RemarkRow, { dispute, seq, entry: null, verdict, text: reason });
    }
  },
};
