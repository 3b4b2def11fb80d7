import type { MigrationInterface, QueryRunner } from 'typeorm';

const FIGURE = 'double precision NOT NULL';

export class FacesAndLuck1700000006103 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    const layout = runner.dataSource.options.type === 'postgres' ? '' : 'WITHOUT ROWID';
    for (const statement of [
      `ALTER TABLE projected_rolls ADD COLUMN faces text NOT NULL DEFAULT ''`,
      'ALTER TABLE projected_rolls ADD COLUMN variance double precision',
      `ALTER TABLE projected_luck ADD COLUMN variance ${FIGURE} DEFAULT 0`,
      `CREATE TABLE projected_faces (projection integer NOT NULL, character text NOT NULL, actor text NOT NULL,
       source text NOT NULL, sides integer NOT NULL, face integer NOT NULL, audience text NOT NULL, times integer NOT NULL,
       PRIMARY KEY (projection, character, actor, source, sides, face, audience)) ${layout}`,
      `CREATE TABLE projected_character_luck (projection integer NOT NULL, block integer NOT NULL, audience text NOT NULL,
       session integer NOT NULL, character text NOT NULL, source text NOT NULL, rolls integer NOT NULL, total ${FIGURE},
       expected ${FIGURE}, variance ${FIGURE}, PRIMARY KEY (projection, block, audience, session, character, source)) ${layout}`,
      `CREATE INDEX projected_character_luck_session
       ON projected_character_luck (projection, audience, session, character, source)`,
      'CREATE INDEX projected_character_luck_character ON projected_character_luck (projection, audience, character, source)',
    ])
      await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const statement of [
      'DROP TABLE projected_character_luck',
      'DROP TABLE projected_faces',
      'ALTER TABLE projected_luck DROP COLUMN variance',
      'ALTER TABLE projected_rolls DROP COLUMN variance',
      'ALTER TABLE projected_rolls DROP COLUMN faces',
    ])
      await runner.query(statement);
  }
}
