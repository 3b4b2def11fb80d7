import type { MigrationInterface, QueryRunner } from 'typeorm';

const TABLES = ['members', 'link_tokens'];

export class RequestHashes1700000002000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} ADD COLUMN request_hash text`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of TABLES) await runner.query(`ALTER TABLE ${table} DROP COLUMN request_hash`);
  }
}
