import { Entity, Index, type MigrationInterface, type QueryRunner } from 'typeorm';
import { int, RowOfEntry, StandingRow } from '../../schema/rows.js';

/** A star put on, or taken off. The latest one that the reader sees counts. */
@Entity('projected_stars')
@Index('projected_stars_moment', ['projection', 'moment'])
export class StarRow extends StandingRow {
  /** The place of the starred entry, so that the star stays through its amendments. */
  @int() moment!: number;
  @int() starred!: number;
}

/** An amendment or a reroll, and the earlier place at which it counts. */
@Entity('projected_redone')
@Index('projected_redone_place', ['projection', 'place'])
export class RedoneRow extends RowOfEntry {
  @int() place!: number;
}

export class Stars1700000006190 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    for (const statement of [
      `CREATE TABLE projected_stars (projection integer NOT NULL, seq integer NOT NULL, n integer NOT NULL,
       place integer NOT NULL, moment integer NOT NULL, starred integer NOT NULL, PRIMARY KEY (projection, seq, n))`,
      'CREATE INDEX projected_stars_moment ON projected_stars (projection, moment)',
      `CREATE TABLE projected_redone (projection integer NOT NULL, seq integer NOT NULL, place integer NOT NULL,
       PRIMARY KEY (projection, seq))`,
      'CREATE INDEX projected_redone_place ON projected_redone (projection, place)',
    ])
      await runner.query(statement);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of ['projected_stars', 'projected_redone']) await runner.query(`DROP TABLE ${table}`);
  }
}
