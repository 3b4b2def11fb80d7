import type { ReadModel } from '../../read-model.js';
import { CHARACTER_COLUMNS } from '../../reports/columns.js';
import type { Report } from '../../reports/report.js';
import { CharacterRow } from '../characters/rows.js';
import { SessionRow } from '../sessions/rows.js';
import { EntryRow } from '../timeline/rows.js';
import { FigureRow, SecretFigureRow, SheetRow, SheetsByDigest1700000009402, SheetSpans1700000004301 } from './rows.js';
import { projectSecretFigures, SecretFigures1700000004141 } from './secret-figures.js';
import { projectSessionEnds } from './session-ends.js';

/** Each character's sheet is looked up in each session, which is the report's own order: a page needs no sorting. */
const LATEST = `(SELECT max(session) FROM projected_sheets
  WHERE projection = p.id AND character = who.character AND session <= s.session)`;

const report: Report = {
  name: 'sheets',
  table: SheetRow,
  join: (query, visible) =>
    query
      .innerJoin(SessionRow, 's', 's.projection = p.id AND s.session < coalesce(r.until, r.session + 1)')
      .innerJoin(CharacterRow, 'who', `who.projection = p.id AND r.character = who.character AND r.session = ${LATEST}`)
      .innerJoin(EntryRow, 'e', 'e.projection = p.id AND e.seq = s.last_seq')
      .innerJoin(FigureRow, 'f', 'f.projection = p.id AND f.digest = r.digest')
      .andWhere(visible.figureIsOpen('f.field', 's.last_seq')),
  columns: {
    seq: ['integer', 's.last_seq'],
    session: ['integer', 's.session'],
    recorded_at: ['time', 'e.recorded_at'],
    played_at: ['time', 'e.played_at'],
    ...CHARACTER_COLUMNS,
    field: ['text', 'f.field'],
    value: ['number', 'f.value'],
  },
  key: [
    ['integer', 's.session'],
    ['text', 'who.character'],
    ['integer', 'f.n'],
  ],
  filters: { seq: 's.last_seq', session: 's.session', character: 'who.character = :character' },
};

/** The numbers on every sheet at the end of each session. */
export const sheets: ReadModel = {
  name: 'sheets',
  version: 3,
  tables: [SheetRow, FigureRow, SecretFigureRow],
  migrations: [SecretFigures1700000004141, SheetSpans1700000004301, SheetsByDigest1700000009402],
  reports: [report],

  async project(batch) {
    for (const context of batch.entries) projectSecretFigures(batch, context);
    await projectSessionEnds(batch);
  },
};
