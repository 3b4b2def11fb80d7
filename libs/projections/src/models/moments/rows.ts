import { Entity, Index, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { canonical } from '#ledger';
import { maybe, ProjectedRow, text } from '../../schema/rows.js';

/** The state is kept at every so many entries. A mark is such an entry's seq. */
export const MARK_GAP = 100;

export const markAtOrBefore = (seq: number): number => seq - (seq % MARK_GAP);
export const markAtOrAfter = (seq: number): number => markAtOrBefore(seq + MARK_GAP - 1);

abstract class StateRow extends ProjectedRow {
  @PrimaryColumn('integer') mark!: number;

  /** The order of a state's fields depends on which snapshot it was folded from. */
  static comparable(row: Record<string, unknown>): Record<string, unknown> {
    try {
      return { ...row, state: canonical([JSON.parse(row.state as string)]) };
    } catch {
      return row;
    }
  }
}

/** A character who changed since the mark before. Until the mark is reached, it has them as they are now. */
@Entity('projected_character_states')
@Index('projected_character_states_by_character', ['projection', 'character', 'mark'])
export class CharacterStateRow extends StateRow {
  @PrimaryColumn('text') character!: string;
  /** JSON; nothing once their creation is voided. */
  @maybe('text') state!: string | null;
}

/** The rest of the state at a mark. In place of the characters it has the ids of the party. */
@Entity('projected_shared_states')
export class SharedStateRow extends StateRow {
  @text() state!: string;
}

/** Entry `seq` replaces the events at `place`. */
@Entity('projected_replacements')
export class ReplacementRow extends ProjectedRow {
  @PrimaryColumn('integer') seq!: number;
  @PrimaryColumn('integer') place!: number;
}

export class Moments1700000004300 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(`CREATE TABLE projected_character_states (projection integer NOT NULL, mark integer NOT NULL,
      character text NOT NULL, state text, PRIMARY KEY (projection, mark, character))`);
    await runner.query(`CREATE INDEX projected_character_states_by_character
      ON projected_character_states (projection, character, mark)`);
    await runner.query(`CREATE TABLE projected_shared_states (projection integer NOT NULL, mark integer NOT NULL,
      state text NOT NULL, PRIMARY KEY (projection, mark))`);
    await runner.query(`CREATE TABLE projected_replacements (projection integer NOT NULL, seq integer NOT NULL,
      place integer NOT NULL, PRIMARY KEY (projection, seq, place))`);
  }

  async down(runner: QueryRunner): Promise<void> {
    for (const table of ['character_states', 'shared_states', 'replacements'])
      await runner.dropTable(`projected_${table}`);
  }
}
