import { actorName, entryColumns, joinActor } from '../../reports/columns.js';
import type { Report } from '../../reports/report.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { EntryRow } from '../timeline/rows.js';
import { RemarkRow } from './rows.js';

const ruling = (visible: VisibleRows, column: string): string =>
  visible
    .subquery(RemarkRow, 'v')
    .select(column)
    .andWhere('v.dispute = r.dispute AND v.verdict IS NOT NULL')
    .getQuery();

/** Whether the disputed entry has the character's tag, which is a prefix and the id on a line of their own. */
function concernsCharacter(visible: VisibleRows): string {
  const tagged = `d.tags LIKE '%\n${visible.characterTag('')}' || :character || '\n%'`;
  return `EXISTS ${visible.subquery(EntryRow, 'd').select('1').andWhere('d.seq = r.entry').andWhere(tagged).getQuery()}`;
}

export const disputesReport: Report = {
  name: 'disputes',
  table: RemarkRow,
  join: (query) => joinActor(query, 'e.actor').andWhere('r.seq = r.dispute'),
  columns: {
    ...entryColumns('e'),
    entry: ['integer', 'r.entry'],
    opened_by: ['text', actorName('e.actor')],
    reason: ['text', 'r.text'],
    status: ['text', (visible: VisibleRows): string => visible.disputeStatus],
    ruling: ['text', (visible: VisibleRows): string => ruling(visible, 'v.text')],
    ruled_at: ['time', (visible: VisibleRows): string => ruling(visible, 'v_entry.recorded_at')],
  },
  key: [['integer', 'r.dispute']],
  filters: { seq: 'r.seq', session: 'e.session', character: concernsCharacter },
};
