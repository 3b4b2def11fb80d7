// The columns and joins that many reports share.

import { ERASED_NAME, OWNER, OWNER_NAME, SPEAKER } from '#campaign';
import { EntryRow } from '../models/timeline/rows.js';
import type { CharacterEventRow, RowClass } from '../schema/rows.js';
import type { Query, VisibleRows } from '../visibility/visible-rows.js';
import type { Columns, Report } from './report.js';

/** Joins, as `m`, the member with this id. */
export const joinActor = (query: Query, id: string): Query =>
  query.leftJoin('members', 'm', `m.stream = p.stream AND m.id = ${id}`);

/** The name of the member that `joinActor` joined. */
export const actorName = (id: string, erased = `'${ERASED_NAME.en}'`): string =>
  `CASE WHEN ${id} = '${OWNER.id}' THEN '${OWNER_NAME}' WHEN ${id} LIKE '${SPEAKER}%' THEN substr(${id}, ${SPEAKER.length + 1}) ELSE coalesce(m.name, ${erased}) END`;

/** `at` is the entry at whose place it happened: for an amendment or a reroll, the one that was replaced. */
export const entryColumns = (at: string): Columns => ({
  seq: ['integer', 'r.seq'],
  session: ['integer', `${at}.session`],
  recorded_at: ['time', 'e.recorded_at'],
  played_at: ['time', `${at}.played_at`],
});

export const CHARACTER_COLUMNS: Columns = {
  character: ['text', 'r.character'],
  character_name: ['text', (visible: VisibleRows): string => visible.characterName],
};

export const ENTRY_ORDER: Report['key'] = [
  ['integer', 'r.seq'],
  ['integer', 'r.n'],
];

/** A report with a row for each event that still stands and is about a character. */
export function characterEventReport(name: string, table: RowClass<CharacterEventRow>, columns: Columns): Report {
  return {
    name,
    table,
    join: (query) => query.innerJoin(EntryRow, 'o', 'o.projection = p.id AND o.seq = r.place'),
    columns: { ...entryColumns('o'), ...CHARACTER_COLUMNS, ...columns },
    key: ENTRY_ORDER,
    filters: { seq: 'r.seq', session: 'o.session', character: 'r.character = :character' },
  };
}
