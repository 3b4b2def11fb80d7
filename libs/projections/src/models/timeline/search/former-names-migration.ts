import type { MigrationInterface, QueryRunner } from 'typeorm';

export class FormerNames1700000004141 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_former_names (projection integer NOT NULL, seq integer NOT NULL, character text NOT NULL,
       name text NOT NULL, kind text NOT NULL, PRIMARY KEY (projection, seq, character))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_former_names');
  }
}
