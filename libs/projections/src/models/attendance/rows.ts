import { Entity, Index, PrimaryColumn } from 'typeorm';
import { BlockRow } from '../../projecting/block-tally.js';
import { int } from '../../schema/rows.js';

/** How many entries one member made for one character. */
@Entity('projected_spotlight')
@Index('projected_spotlight_session', ['projection', 'audience', 'session', 'character'])
export class SpotlightRow extends BlockRow {
  /** Empty for the entries of no character. */
  @PrimaryColumn('text') character!: string;
  @PrimaryColumn('text') actor!: string;
  /** Those that stand. The row stays if none does. */
  @int() entries!: number;
}
