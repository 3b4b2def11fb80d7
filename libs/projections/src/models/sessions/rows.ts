import { Entity, PrimaryColumn } from 'typeorm';
import { int, maybe, ProjectedRow, text, type Visibility } from '../../schema/rows.js';

@Entity('projected_sessions')
export class SessionRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'all';
  @PrimaryColumn('integer') session!: number;
  @maybe('text') title!: string | null;
  /** JSON of the characters' ids, if the GM listed who was there. */
  @maybe('text') present!: string | null;
  @int('first_seq') firstSeq!: number;
  @maybe('integer', 'last_seq') lastSeq!: number | null;
  @text('started_at') startedAt!: string;
  @maybe('text', 'ended_at') endedAt!: string | null;
}
