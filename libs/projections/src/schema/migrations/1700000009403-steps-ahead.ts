import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets a checkpoint count the writes that were made ahead of it, and a webhook find what a reveal opened. */
export class StepsAhead1700000009403 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projections ADD COLUMN steps integer NOT NULL DEFAULT 0');
    await runner.query(
      'CREATE INDEX projected_entries_revealed ON projected_entries (projection, revealed_by, seq) WHERE revealed_by IS NOT NULL',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX projected_entries_revealed');
    await runner.query('ALTER TABLE projections DROP COLUMN steps');
  }
}
