import { Entity } from 'typeorm';
import { maybe, StandingRow, text } from '../../schema/rows.js';

@Entity('projected_settings')
export class SettingsRow extends StandingRow {
  /** JSON of the settings that the event set. */
  @text() settings!: string;
  /** The campaign's name, if the event gave it one. */
  @maybe('text') name!: string | null;
}
