import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['damage', 'tests', 'rises', 'loot'];

/** An event belongs to the session of its place, so one session's report finds its rows by that. */
export class EventsByPlace1700000009400 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES)
      await runner.query(`CREATE INDEX projected_${table}_place ON projected_${table} (projection, place)`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`DROP INDEX projected_${table}_place`);
  }
}
