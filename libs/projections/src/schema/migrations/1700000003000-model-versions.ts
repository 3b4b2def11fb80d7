import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Gives each read model a version of its own, and lets a model ask when an entry was revealed. */
export class VersionReadModels1700000003000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`ALTER TABLE projections ADD COLUMN models text NOT NULL DEFAULT '{}'`);
    await runner.query('ALTER TABLE projected_entries ADD COLUMN revealed_by integer');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_entries DROP COLUMN revealed_by');
    await runner.query('ALTER TABLE projections DROP COLUMN models');
  }
}
