import type { MigrationInterface, QueryRunner } from 'typeorm';

const TYPES = {
  sqlite: { counter: 'integer PRIMARY KEY AUTOINCREMENT', bytes: 'blob' },
  postgres: { counter: 'serial PRIMARY KEY', bytes: 'bytea' },
};

export class Ledger1700000000000 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const { counter, bytes } = TYPES[runner.dataSource.options.type === 'postgres' ? 'postgres' : 'sqlite'];
    const statements = [
      `CREATE TABLE streams (
        stream text NOT NULL PRIMARY KEY, campaign text UNIQUE,
        head_seq integer NOT NULL, head_hash text NOT NULL, touched_at bigint NOT NULL)`,
      `CREATE TABLE entries (
        stream text NOT NULL, seq integer NOT NULL, retry_key text, corrects integer NOT NULL, text text NOT NULL,
        PRIMARY KEY (stream, seq))`,
      'CREATE INDEX entries_by_key ON entries (stream, retry_key) WHERE retry_key IS NOT NULL',
      'CREATE INDEX entries_that_correct ON entries (stream, seq) WHERE corrects = 1',
      `CREATE TABLE snapshots (
        stream text NOT NULL, seq integer NOT NULL, build text NOT NULL, checksum text NOT NULL, state ${bytes} NOT NULL,
        PRIMARY KEY (stream, build, seq))`,
      `CREATE TABLE members (
        joined ${counter}, stream text NOT NULL, id text NOT NULL, name text, role text NOT NULL,
        characters text NOT NULL, token_hash text UNIQUE, removed boolean NOT NULL, UNIQUE (stream, id))`,
      `CREATE TABLE link_tokens (
        made ${counter}, stream text NOT NULL, id text NOT NULL, name text NOT NULL,
        token_hash text NOT NULL UNIQUE, created_at text NOT NULL, UNIQUE (stream, id))`,
      'CREATE TABLE server_secrets (name text NOT NULL PRIMARY KEY, value text NOT NULL)',
    ];
    for (const statement of statements) await runner.query(statement);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Undoing this would delete every campaign.'));
  }
}
