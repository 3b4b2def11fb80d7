import type { SqlSchema } from '#store-sql';
import { READ_MODELS } from '../models/index.js';
import { reportViews } from '../reports/views.js';
import { CreateReadModels1700000001000 } from './migrations/1700000001000-read-models.js';
import { VersionReadModels1700000003000 } from './migrations/1700000003000-model-versions.js';
import { LoginCampaigns1700000006104 } from './migrations/1700000006104-login-campaigns.js';
import { EventsByPlace1700000009400 } from './migrations/1700000009400-events-by-place.js';
import { StepsAhead1700000009403 } from './migrations/1700000009403-steps-ahead.js';
import { Projection } from './projection.js';

/** Every SQL table whose rows belong to a projection. */
export const PROJECTED = READ_MODELS.flatMap(({ tables }) => tables);

export const PROJECTIONS_SCHEMA: SqlSchema = {
  entities: [Projection, ...PROJECTED],
  migrations: [
    CreateReadModels1700000001000,
    VersionReadModels1700000003000,
    LoginCampaigns1700000006104,
    EventsByPlace1700000009400,
    StepsAhead1700000009403,
    ...READ_MODELS.flatMap(({ migrations = [] }) => migrations),
  ],
  shortTables: ['projected_sessions', 'projected_characters'],
  views: reportViews,
};
