import type { MigrationInterface, QueryRunner } from 'typeorm';

/** Lets a session be changed after it began, and an entry belong to a session other than the one that was running. */
export class ChangeableSessions1700000004100 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of [
      'ALTER TABLE projected_sessions ADD COLUMN summary text',
      `ALTER TABLE projected_sessions ADD COLUMN day text NOT NULL DEFAULT ''`,
      'UPDATE projected_sessions SET day = substr(started_at, 1, 10)',
      `CREATE TABLE projected_secret_sessions (projection integer NOT NULL, session integer NOT NULL, title text,
       present text, summary text, started_at text NOT NULL, ended_at text, day text NOT NULL,
       PRIMARY KEY (projection, session))`,
      `CREATE TABLE projected_session_events (projection integer NOT NULL, seq integer NOT NULL, n integer NOT NULL,
       place integer NOT NULL, session integer NOT NULL, type text NOT NULL, data text NOT NULL,
       PRIMARY KEY (projection, seq, n))`,
      'CREATE INDEX projected_entries_session ON projected_entries (projection, session, seq)',
      'ALTER TABLE projected_settings ADD COLUMN name text',
    ])
      await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const statement of [
      'ALTER TABLE projected_settings DROP COLUMN name',
      'DROP INDEX projected_entries_session',
      'DROP TABLE projected_session_events',
      'DROP TABLE projected_secret_sessions',
      'ALTER TABLE projected_sessions DROP COLUMN day',
      'ALTER TABLE projected_sessions DROP COLUMN summary',
    ])
      await runner.query(statement);
  }
}
