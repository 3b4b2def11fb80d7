import { Entity, Index, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { figure, maybe, ProjectedRow, RowOfEntry, text, type Visibility } from '../../schema/rows.js';

/** The `until` of a sheet that has not changed since. */
export const STILL = 2 ** 31 - 1;

/** A character at the end of `session`, and of each later one before `until`. Like sheets share their figures, by a digest. */
@Entity('projected_sheets')
@Index('projected_sheets_by_character', ['projection', 'character', 'session'])
@Index('projected_sheets_by_end', ['projection', 'until'])
@Index('projected_sheets_by_digest', ['projection', 'digest'])
export class SheetRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'player-characters';
  @PrimaryColumn('integer') session!: number;
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
  @text() kind!: string;
  @text() digest!: string;
  /** Empty in the rows of an earlier version, which each held for one session. */
  @maybe('integer') until!: number;
}

/** Reached only through a `SheetRow`. */
@Entity('projected_figures')
export class FigureRow extends ProjectedRow {
  static readonly reachable =
    'EXISTS (SELECT 1 FROM projected_sheets WHERE projection = :projection AND digest = r.digest)';
  @PrimaryColumn('text') digest!: string;
  @PrimaryColumn('integer') n!: number;
  @text() field!: string;
  @figure() value!: number;
}

/** A figure that a secret entry added to a list on a player character's sheet. Its path names the item or skill. */
@Entity('projected_secret_figures')
export class SecretFigureRow extends RowOfEntry {
  @PrimaryColumn('text') character!: string;
  @PrimaryColumn('text') field!: string;
}

export class SheetSpans1700000004301 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('ALTER TABLE projected_sheets ADD COLUMN until integer');
    await runner.query(
      'CREATE INDEX projected_sheets_by_character ON projected_sheets (projection, character, session)',
    );
    await runner.query('CREATE INDEX projected_sheets_by_end ON projected_sheets (projection, until)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX projected_sheets_by_character');
    await runner.query('DROP INDEX projected_sheets_by_end');
    await runner.query('ALTER TABLE projected_sheets DROP COLUMN until');
  }
}

/** For the audit, which asks of each figure whether a sheet refers to it. */
export class SheetsByDigest1700000009402 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query('CREATE INDEX projected_sheets_by_digest ON projected_sheets (projection, digest)');
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP INDEX projected_sheets_by_digest');
  }
}
