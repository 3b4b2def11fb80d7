import { Entity, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { ProjectedRow, type Visibility } from '../../schema/rows.js';

/** An NPC `enters` or `leaves`; everyone leaves when the stage `clears`; a `fight` begins, or a `round` of one. */
export type Cue = 'enters' | 'leaves' | 'clears' | 'fight' | 'round';

/** Something that entry `seq` did to the stage, which stands at `place`. */
@Entity('projected_cues')
export class CueRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'with-entry';
  @PrimaryColumn('integer') place!: number;
  @PrimaryColumn('integer') seq!: number;
  @PrimaryColumn('text') cue!: Cue;
  /** Empty, unless an NPC enters or leaves. */
  @PrimaryColumn('text') character!: string;
}

export class Cues1700000004140 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_cues (projection integer NOT NULL, place integer NOT NULL, seq integer NOT NULL,
       cue text NOT NULL, character text NOT NULL, PRIMARY KEY (projection, place, seq, cue, character))`,
    );
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_cues');
  }
}
