import type { MigrationInterface, QueryRunner } from 'typeorm';

export class WriteLeases1700000009310 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      'CREATE TABLE write_leases (campaign text PRIMARY KEY, holder text NOT NULL, ends_at bigint NOT NULL)',
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE write_leases');
  }
}
