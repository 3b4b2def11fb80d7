import type { SqlSchema } from '#store-sql';
import { CreateReportViews1700000001001 } from '../reports/views.js';
import { CreateReadModels1700000001000 } from './create-read-models.js';
import { CharacterRow, EntryRow, MentionRow, Projection, RemarkRow, SessionRow, SieveRow } from './entities.js';
import { FigureRow, LuckRow, RollRow, SheetRow, STANDING_ROWS } from './report-entities.js';

/** Every table whose rows belong to a projection. */
export const PROJECTED = [
  EntryRow,
  SieveRow,
  SessionRow,
  CharacterRow,
  MentionRow,
  RemarkRow,
  ...STANDING_ROWS,
  RollRow,
  LuckRow,
  SheetRow,
  FigureRow,
];

export const PROJECTIONS_SCHEMA: SqlSchema = {
  entities: [Projection, ...PROJECTED],
  migrations: [CreateReadModels1700000001000, CreateReportViews1700000001001],
};

/** A stream's live projection, looked up within each statement so that a rebuild can swap it at any moment. */
export const LIVE = `(SELECT id FROM projections WHERE stream = ? AND status = 'live')`;
