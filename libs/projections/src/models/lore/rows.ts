import { Entity, Index, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { int, maybe, ProjectedRow, RowOfEntry, type Visibility } from '../../schema/rows.js';

/**
 * What entry `seq` put at a place that has to do with lore or a thread. A correction adds a row and deletes none, so
 * that the rows which a reader sees can be folded up to any moment.
 */
@Entity('projected_lore')
@Index('projected_lore_place', ['projection', 'place'])
export class LoreRow extends RowOfEntry {
  @PrimaryColumn('integer') place!: number;
  /** JSON of the event; null for a void or an undo. */
  @maybe('text') event!: string | null;
  /** For an undo: the entry whose event stands again. */
  @maybe('integer') restores!: number | null;
}

/** From entry `since` on, `entry` stands or does not. Whoever sees an entry sees that it was replaced. */
@Entity('projected_standings')
export class StandingChangeRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'all';
  @PrimaryColumn('integer') entry!: number;
  @PrimaryColumn('integer') since!: number;
  @int() stands!: number;
}

export class Lore1700000005191 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_lore (projection integer NOT NULL, seq integer NOT NULL, place integer NOT NULL,
       event text, restores integer, PRIMARY KEY (projection, seq, place))`,
    );
    await runner.query('CREATE INDEX projected_lore_place ON projected_lore (projection, place)');
    await runner.query(
      `CREATE TABLE projected_standings (projection integer NOT NULL, entry integer NOT NULL, since integer NOT NULL,
       stands integer NOT NULL, PRIMARY KEY (projection, entry, since))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_lore');
    await runner.query('DROP TABLE projected_standings');
  }
}
