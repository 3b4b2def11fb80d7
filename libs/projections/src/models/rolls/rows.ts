import { Entity, PrimaryColumn } from 'typeorm';
import type { Audience } from '#campaign';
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
  @text() source!: string;
  /** Only for imported dice. */
  @maybe('text') speaker!: string | null;
}

/** All of one actor's dice from one source, as the table or a GM may count them. */
@Entity('projected_luck')
export class LuckRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'by-audience';
  @PrimaryColumn('text') audience!: Audience;
  @PrimaryColumn('text') actor!: string;
  @PrimaryColumn('text') source!: string;
  /** JSON of a `Handful`. */
  @text() dice!: string;
  @int() rolls!: number;
  @int() voided!: number;
  @figure() total!: number;
  @figure() expected!: number;
  @maybe('double precision', 'z_score') zScore!: number | null;
  @figure('p_value') pValue!: number;
}
