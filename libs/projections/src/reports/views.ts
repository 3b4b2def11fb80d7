import type { MigrationInterface, QueryRunner } from 'typeorm';
import { columnsOf, REPORT_NAMES, selectOf } from './definition.js';
import { REPORTS } from './definitions.js';

export const TABLE_VIEWS = REPORT_NAMES.map((name) => `report_${name}`);

async function dropViews(runner: QueryRunner): Promise<void> {
  for (const view of TABLE_VIEWS)
    for (const prefix of ['', 'gm_']) await runner.query(`DROP VIEW IF EXISTS ${prefix}${view}`);
}

async function createViews(runner: QueryRunner): Promise<void> {
  const isPostgres = runner.dataSource.options.type === 'postgres';
  await dropViews(runner);
  for (const name of REPORT_NAMES) {
    for (const isGm of [false, true]) {
      const definition = REPORTS[name](isGm);
      const selected = Object.entries(columnsOf(definition)).map(
        ([column, [type, sql]]) =>
          `${isPostgres && type === 'time' ? `CAST(${sql} AS timestamptz)` : sql} AS "${column}"`,
      );
      // Without the barrier, a reader's own condition could be tried on secret rows before they are left out.
      const barrier = isPostgres && !isGm ? 'WITH (security_barrier)' : '';
      const select = selectOf(definition, selected, [`p.status = 'live'`]);
      await runner.query(`CREATE VIEW ${isGm ? 'gm_' : ''}report_${name} ${barrier} AS ${select}`);
    }
  }
}

export class CreateReportViews1700000001001 implements MigrationInterface {
  up = createViews;
  down = dropViews;
}
