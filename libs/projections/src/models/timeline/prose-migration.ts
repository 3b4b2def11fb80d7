import type { MigrationInterface, QueryRunner } from 'typeorm';

export class EntryProse1700000005190 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_entries ADD COLUMN prose text');
    await runner.query('ALTER TABLE projected_entries ADD COLUMN told_at integer');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_entries DROP COLUMN prose');
    await runner.query('ALTER TABLE projected_entries DROP COLUMN told_at');
  }
}
