import { projectTally } from '../../projecting/block-tally.js';
import type { Columns, Report } from '../../reports/report.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { SessionRow } from '../sessions/rows.js';
import { CharacterLuckRow } from './rows.js';

export const projectCharacterLuck = projectTally({
  table: 'projected_character_luck',
  join: 'JOIN projected_rolls r ON r.projection = e.projection AND r.seq = e.seq AND r.total IS NOT NULL',
  by: { character: `coalesce(r.character, '')`, source: 'r.source' },
  sums: { rolls: '1', total: 'r.total', expected: 'r.expected', variance: 'r.variance' },
  countsVoided: true,
});

/** Sums of fractions depend a little on how the entries were batched. Adding 0 takes the sign off a zero. */
const rounded = (sql: string): string => `CAST(round(CAST(${sql} AS numeric), 6) AS double precision) + 0`;

const COLUMNS: Columns = {
  character: ['text', `nullif(r.character, '')`],
  character_name: ['text', (visible): string => visible.nameOf('r.character')],
  source: ['text', 'r.source'],
  rolls: ['integer', 'CAST(sum(r.rolls) AS integer)'],
  total: ['number', 'sum(r.total)'],
  expected: ['number', rounded('sum(r.expected)')],
  variance: ['number', rounded('sum(r.variance)')],
  z_score: ['number', rounded('(sum(r.total) - sum(r.expected)) / sqrt(nullif(sum(r.variance), 0))')],
};

const KEY: Report['key'] = [
  ['text', 'r.character'],
  ['text', 'r.source'],
];

const sessionStart = (visible: VisibleRows): string =>
  visible.subquery(SessionRow, 's').select('s.first_seq').andWhere('s.session = r.session').getQuery();

const luckReport = (name: string, columns: Columns, key: Report['key']): Report => ({
  name,
  table: CharacterLuckRow,
  isSummed: true,
  columns,
  key,
  filters: { seq: sessionStart, session: 'r.session', character: 'r.character = :character' },
});

export const characterLuckReport = luckReport('character_luck', COLUMNS, KEY);

export const sessionLuckReport = luckReport(
  'session_luck',
  { session: ['integer', 'nullif(r.session, 0)'], ...COLUMNS },
  [['integer', 'r.session'], ...KEY],
);
