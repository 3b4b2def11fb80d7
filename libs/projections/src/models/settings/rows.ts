import { Entity } from 'typeorm';
import { StandingRow, text } from '../../schema/rows.js';

@Entity('projected_settings')
export class SettingsRow extends StandingRow {
  /** JSON of the settings that the event set. */
  @text() settings!: string;
}
