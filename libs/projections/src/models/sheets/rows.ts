import { Entity, PrimaryColumn } from 'typeorm';
import { figure, ProjectedRow, RowOfEntry, text, type Visibility } from '../../schema/rows.js';

/** A character at a session's end. Sheets that did not change share their figures, which are known by a digest. */
@Entity('projected_sheets')
export class SheetRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'player-characters';
  @PrimaryColumn('integer') session!: number;
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
  @text() kind!: string;
  @text() digest!: string;
}

/** Reached only through a `SheetRow`. */
@Entity('projected_figures')
export class FigureRow extends ProjectedRow {
  static readonly reachable = 'r.digest IN (SELECT digest FROM projected_sheets WHERE projection = :projection)';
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
