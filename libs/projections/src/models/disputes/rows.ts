import { Entity, PrimaryColumn } from 'typeorm';
import { maybe, ProjectedRow, text, type Visibility } from '../../schema/rows.js';

/** The opening of a dispute, a comment on it, or its ruling. */
@Entity('projected_remarks')
export class RemarkRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'with-entry';
  @PrimaryColumn('integer') dispute!: number;
  @PrimaryColumn('integer') seq!: number;
  /** The disputed entry, on the opening alone. */
  @maybe('integer') entry!: number | null;
  @maybe('text') verdict!: 'upheld' | 'rejected' | null;
  @text() text!: string;
}
