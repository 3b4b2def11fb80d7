import { PARTY } from '#ruleset';
import { ENTRY_ORDER, entryColumns } from '../../reports/columns.js';
import type { Report } from '../../reports/report.js';
import type { Query, VisibleRows } from '../../visibility/visible-rows.js';
import { CharacterRow } from '../characters/rows.js';
import { EntryRow } from '../timeline/rows.js';
import { TransferRow } from './rows.js';

/** Joins, as `o`, the entry at whose place the movement stands. */
export const joinPlace = (query: Query): Query =>
  query.innerJoin(EntryRow, 'o', 'o.projection = p.id AND o.seq = r.place');

/** Today's name, except that the table knows an NPC only by the name in the row. */
export const nameOf =
  (side: 'giver' | 'receiver') =>
  (visible: VisibleRows): string => {
    const today = visible.subquery(CharacterRow, 'c').select('c.name').andWhere(`c.character = r.${side}`);
    return `coalesce(${today.getQuery()}, r.${side}_name)`;
  };

/** An amended movement keeps the note of the entry that was first made, if the reader sees that. */
export function reasonOf(visible: VisibleRows): string {
  const first = visible.subquery(TransferRow, 'w').select('w.reason').andWhere('w.seq = r.place').limit(1);
  return `coalesce(r.reason, CASE WHEN r.seq <> r.place THEN ${first.getQuery()} END)`;
}

const kindOf =
  (holder: string) =>
  (visible: VisibleRows): string =>
    `CASE WHEN ${holder} = '${PARTY}' THEN 'party' ELSE ${visible.kindOf(holder)} END`;

export const report: Report = {
  name: 'transfers',
  table: TransferRow,
  join: (query) => joinPlace(query).andWhere('r.until IS NULL'),
  columns: {
    ...entryColumns('o'),
    giver: ['text', 'r.giver'],
    giver_name: ['text', nameOf('giver')],
    receiver: ['text', 'r.receiver'],
    receiver_name: ['text', nameOf('receiver')],
    amount: ['number', `CASE WHEN r.item = '' THEN r.units END`],
    item: ['text', `nullif(r.item, '')`],
    item_name: ['text', 'r.item_name'],
    quantity: ['number', `CASE WHEN r.item <> '' THEN r.units END`],
    reason: ['text', reasonOf],
    command: ['text', 'r.command'],
    kind: ['text', 'r.kind'],
    giver_kind: ['text', kindOf('r.giver')],
    receiver_kind: ['text', kindOf('r.receiver')],
  },
  key: ENTRY_ORDER,
  filters: { seq: 'r.seq', session: 'o.session', character: '(r.giver = :character OR r.receiver = :character)' },
};
