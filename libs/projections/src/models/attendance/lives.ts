import { Entity, Index } from 'typeorm';
import { StandingRow, text } from '../../schema/rows.js';

/** A character's creation or retirement. */
@Entity('projected_lives')
@Index('projected_lives_character', ['projection', 'character', 'turn', 'place'])
export class LifeRow extends StandingRow {
  @text() character!: string;
  @text() turn!: 'created' | 'retired';
}
