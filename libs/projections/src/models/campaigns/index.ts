import { Entity, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import type { ReadModel } from '../../read-model.js';
import type { Report } from '../../reports/report.js';
import { ProjectedRow, text, type Visibility } from '../../schema/rows.js';
import type { VisibleRows } from '../../visibility/visible-rows.js';
import { sessionDetail } from '../sessions/details.js';
import { SessionRow } from '../sessions/rows.js';
import { SettingsRow } from '../settings/rows.js';

@Entity('projected_campaigns')
class CampaignRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'all';
  /** Always 1: the entry that founded it. */
  @PrimaryColumn('integer') seq!: number;
  @text() ruleset!: string;
  @text('time_zone') timeZone!: string;
}

class Campaigns1700000006102 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_campaigns (projection integer NOT NULL, seq integer NOT NULL, ruleset text NOT NULL,
       time_zone text NOT NULL, PRIMARY KEY (projection, seq))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_campaigns');
  }
}

function latestName(visible: VisibleRows): string {
  const names = visible.subquery(SettingsRow, 'n').andWhere('n.name IS NOT NULL');
  const last = visible.subquery(SettingsRow, 'l').select('max(l.place)').andWhere('l.name IS NOT NULL');
  return names.select('max(n.name)').andWhere(`n.place = ${last.getQuery()}`).getQuery();
}

const ofSessions = (visible: VisibleRows, sql: string): string =>
  visible.subquery(SessionRow, 's').select(sql).getQuery();

const sessionStart =
  (end: 'min' | 'max') =>
  (visible: VisibleRows): string =>
    ofSessions(visible, `${end}(${sessionDetail(visible, 's', 'started_at')})`);

const report: Report = {
  name: 'campaigns',
  table: CampaignRow,
  columns: {
    name: ['text', latestName],
    ruleset: ['text', 'r.ruleset'],
    sessions: ['integer', (visible: VisibleRows): string => ofSessions(visible, 'CAST(count(*) AS integer)')],
    last_played_at: ['time', sessionStart('max')],
    first_played_at: ['time', sessionStart('min')],
    time_zone: ['text', 'r.time_zone'],
  },
  key: [['integer', 'r.seq']],
  filters: {},
};

/** What never changes about a campaign, for the report that lists a club's. */
export const campaigns: ReadModel = {
  name: 'campaigns',
  version: 1,
  tables: [CampaignRow],
  migrations: [Campaigns1700000006102],
  reports: [report],

  project(batch) {
    if (batch.range.after > 0) return;
    const { timeZone } = batch.entries[0]!.transition.after.campaign;
    batch.add(CampaignRow, { seq: 1, ruleset: batch.sources.definition.ruleSet.id, timeZone });
  },
};
