import type { MigrationInterface, QueryRunner } from 'typeorm';

export class Attendance1700000006101 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const layout = runner.dataSource.options.type === 'postgres' ? '' : 'WITHOUT ROWID';
    for (const statement of [
      `CREATE TABLE projected_lives (projection integer NOT NULL, seq integer NOT NULL, n integer NOT NULL,
       place integer NOT NULL, character text NOT NULL, turn text NOT NULL, PRIMARY KEY (projection, seq, n)) ${layout}`,
      'CREATE INDEX projected_lives_character ON projected_lives (projection, character, turn, place)',
      `CREATE TABLE projected_spotlight (projection integer NOT NULL, block integer NOT NULL, audience text NOT NULL,
       session integer NOT NULL, character text NOT NULL, actor text NOT NULL, entries integer NOT NULL,
       PRIMARY KEY (projection, block, audience, session, character, actor)) ${layout}`,
      'CREATE INDEX projected_spotlight_session ON projected_spotlight (projection, audience, session, character)',
      'CREATE INDEX projected_characters_kind ON projected_characters (projection, kind, character)',
      `ALTER TABLE projected_entries ADD COLUMN command text NOT NULL DEFAULT ''`,
      'ALTER TABLE projected_entries ADD COLUMN character text',
    ])
      await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const statement of [
      'ALTER TABLE projected_entries DROP COLUMN character',
      'ALTER TABLE projected_entries DROP COLUMN command',
      'DROP INDEX projected_characters_kind',
      'DROP TABLE projected_spotlight',
      'DROP TABLE projected_lives',
    ])
      await runner.query(statement);
  }
}
