import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Webhooks1700000008420 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const isPostgres = runner.dataSource.options.type === 'postgres';
    await runner.query(`CREATE TABLE webhooks (
      made ${isPostgres ? 'serial PRIMARY KEY' : 'integer PRIMARY KEY AUTOINCREMENT'},
      stream text NOT NULL, id text NOT NULL, campaign text NOT NULL, request_hash text, created_at text NOT NULL,
      name text, url text NOT NULL, secret text NOT NULL, kind text NOT NULL, send text NOT NULL, language text NOT NULL,
      active integer NOT NULL DEFAULT 1, seq integer NOT NULL,
      outbox text NOT NULL DEFAULT '[]', unsent integer NOT NULL DEFAULT 0,
      failures integer NOT NULL DEFAULT 0, problem text, status integer, delivered_at text,
      retry_at bigint NOT NULL DEFAULT 0, quiet_until bigint NOT NULL DEFAULT 0,
      holder text, lease_until bigint NOT NULL DEFAULT 0,
      UNIQUE (stream, id))`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE webhooks');
  }
}
