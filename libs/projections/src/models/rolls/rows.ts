import { Entity, Index, PrimaryColumn } from 'typeorm';
import type { Audience } from '#campaign';
import { BlockRow } from '../../projecting/block-tally.js';
import { figure, int, maybe, ProjectedRow, RowOfEntry, text, type Visibility } from '../../schema/rows.js';

@Entity('projected_rolls')
export class RollRow extends RowOfEntry {
  @PrimaryColumn('integer') n!: number;
  @maybe('text') character!: string | null;
  @text() name!: string;
  @text() kind!: string;
  @int() count!: number;
  @int() sides!: number;
  @maybe('double precision') total!: number | null;
  @maybe('double precision') expected!: number | null;
  @maybe('double precision') variance!: number | null;
  @text() source!: string;
  /** Only for imported dice. */
  @maybe('text') speaker!: string | null;
  /** With spaces between them. Cards have none, nor have odd dice that the table only counted. */
  @text() faces!: string;
}

/** All of one actor's dice from one source, as the table or a GM may count them. */
@Entity('projected_luck')
export class LuckRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'by-audience';
  @PrimaryColumn('text') audience!: Audience;
  @PrimaryColumn('text') actor!: string;
  @PrimaryColumn('text') source!: string;
  /** JSON of a `Handful`, or of null once it has too many sorts. */
  @text() dice!: string;
  @int() rolls!: number;
  @int() voided!: number;
  @figure() total!: number;
  @figure() expected!: number;
  @figure() variance!: number;
  @maybe('double precision', 'z_score') zScore!: number | null;
  @figure('p_value') pValue!: number;
}

/** How often one roller's dice of one size showed one face. */
@Entity('projected_faces')
export class FaceRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'by-audience';
  /** Empty for dice of no character. */
  @PrimaryColumn('text') character!: string;
  @PrimaryColumn('text') actor!: string;
  @PrimaryColumn('text') source!: string;
  @PrimaryColumn('integer') sides!: number;
  @PrimaryColumn('integer') face!: number;
  @PrimaryColumn('text') audience!: Audience;
  @int() times!: number;
}

/** One character's dice from one source, whoever entered them. */
@Entity('projected_character_luck')
@Index('projected_character_luck_session', ['projection', 'audience', 'session', 'character', 'source'])
@Index('projected_character_luck_character', ['projection', 'audience', 'character', 'source'])
export class CharacterLuckRow extends BlockRow {
  /** Empty for dice of no character. */
  @PrimaryColumn('text') character!: string;
  @PrimaryColumn('text') source!: string;
  @int() rolls!: number;
  @figure() total!: number;
  @figure() expected!: number;
  @figure() variance!: number;
}
