import { Entity, Index, PrimaryColumn } from 'typeorm';
import { int, maybe, ProjectedRow, RowOfEntry, text, type Visibility } from '../../schema/rows.js';

@Entity('projected_characters')
@Index('projected_characters_kind', ['projection', 'kind', 'character'])
export class CharacterRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'player-characters';
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
  @text() kind!: string;
  /** The latest entry that named an NPC to the table, and by what name. */
  @int('seen_seq') seenSeq!: number;
  @maybe('text', 'seen_as') seenAs!: string | null;
}

/** An NPC that a secret entry names, whom the table will know of once it is revealed. */
@Entity('projected_mentions')
export class MentionRow extends RowOfEntry {
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
}
