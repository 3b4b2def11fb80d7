import type { MigrationInterface, QueryRunner } from 'typeorm';

export class RollSpeakers1700000006518 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_rolls ADD COLUMN speaker text');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_rolls DROP COLUMN speaker');
  }
}
