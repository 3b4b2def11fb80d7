import { actorName, joinActor } from '../../reports/columns.js';
import type { Report } from '../../reports/report.js';
import type { Query, VisibleRows } from '../../visibility/visible-rows.js';
import { CharacterRow } from '../characters/rows.js';
import { sessionDetail } from '../sessions/details.js';
import { SessionRow } from '../sessions/rows.js';
import { EntryRow } from '../timeline/rows.js';
import { SpotlightRow } from './rows.js';

const isListed = (visible: VisibleRows): string =>
  `${sessionDetail(visible, 'r', 'present')} LIKE '%"' || pc.character || '"%'`;

/** The player characters who were listed, or who existed by the session's end and had not retired before it began. */
function joinParty(query: Query, visible: VisibleRows): Query {
  const [created, retired] = [visible.placeOf('created', 'pc'), visible.placeOf('retired', 'pc')];
  const isInPlay = `${created} <= coalesce(r.last_seq, p.seq) AND coalesce(${retired} > r.first_seq, true)`;
  return query
    .innerJoin(CharacterRow, 'pc', `pc.projection = r.projection AND pc.kind = 'pc'`)
    .andWhere(`((${isInPlay}) OR ${isListed(visible)})`);
}

const spotlight = (visible: VisibleRows): string =>
  visible
    .subquery(SpotlightRow, 'l')
    .select('CAST(coalesce(sum(l.entries), 0) AS integer)')
    .andWhere('l.session = r.session AND l.character = pc.character')
    .getQuery();

export const attendanceReport: Report = {
  name: 'attendance',
  table: SessionRow,
  join: joinParty,
  columns: {
    session: ['integer', 'r.session'],
    character: ['text', 'pc.character'],
    character_name: ['text', 'pc.name'],
    present: ['flag', (visible: VisibleRows): string => `coalesce(${isListed(visible)}, true)`],
    entries: ['integer', spotlight],
    started_at: ['time', (visible: VisibleRows): string => sessionDetail(visible, 'r', 'started_at')],
  },
  key: [
    ['integer', 'r.session'],
    ['text', 'pc.character'],
  ],
  filters: { seq: 'r.first_seq', session: 'r.session', character: 'pc.character = :character' },
};

export const charactersReport: Report = {
  name: 'characters',
  table: CharacterRow,
  columns: {
    character: ['text', 'r.character'],
    character_name: ['text', 'r.name'],
    kind: ['text', 'r.kind'],
    retired: ['flag', (visible: VisibleRows): string => `${visible.placeOf('retired', 'r')} IS NOT NULL`],
  },
  key: [['text', 'r.character']],
  filters: {
    seq: (visible: VisibleRows): string => visible.placeOf('created', 'r'),
    character: 'r.character = :character',
  },
};

export const entriesReport: Report = {
  name: 'entries',
  table: EntryRow,
  join: (query) => joinActor(query, 'r.actor').andWhere('r.voided_by IS NULL'),
  columns: {
    seq: ['integer', 'r.seq'],
    session: ['integer', 'r.session'],
    recorded_at: ['time', 'r.recorded_at'],
    played_at: ['time', 'r.played_at'],
    command: ['text', 'r.command'],
    actor: ['text', actorName('r.actor')],
    actor_id: ['text', 'r.actor'],
    character: ['text', 'r.character'],
    character_name: ['text', (visible: VisibleRows): string => visible.nameOf('r.character')],
  },
  key: [['integer', 'r.seq']],
  filters: { seq: 'r.seq', session: 'r.session', character: 'r.character = :character' },
};
