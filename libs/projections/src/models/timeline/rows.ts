import { Entity, Index, PrimaryColumn } from 'typeorm';
import { int, maybe, ProjectedRow, RowOfEntry, text, type Visibility } from '../../schema/rows.js';
import { compactIndex } from './search/compaction.js';

@Entity('projected_entries')
@Index('projected_entries_session', ['projection', 'session', 'seq'])
@Index('projected_entries_revealed', ['projection', 'revealedBy', 'seq'], { where: 'revealed_by IS NOT NULL' })
export class EntryRow extends RowOfEntry {
  static override readonly visibility: Visibility = 'open-entries';
  @maybe('integer') session!: number | null;
  @text('recorded_at') recordedAt!: string;
  @maybe('text', 'played_at') playedAt!: string | null;
  /** A member's id. Names are joined, never copied, so that they can be erased. */
  @text() actor!: string;
  @text() command!: string;
  /** Whose entry it is, if anyone's. */
  @maybe('text') character!: string | null;
  /** 1 while the table may not read it. */
  @int() hidden!: number;
  @maybe('integer', 'revealed_by') revealedBy!: number | null;
  @maybe('integer', 'voided_by') voidedBy!: number | null;
  /** What the filters and the search find it by. */
  @text() tags!: string;
  @text() words!: string;
  /** The texts in which it can mention someone; null if it is no part of the story. */
  @maybe('text') prose!: string | null;
  /** Its place, if it was written out of turn: an amendment, or a note added to a past session. */
  @maybe('integer', 'told_at') toldAt!: number | null;
  /** JSON of `PackedChange[]`: what the table sees change, and what a GM sees of NPCs. */
  @maybe('text') changes!: string | null;
  @maybe('text', 'npc_changes') npcChanges!: string | null;
}

/** A name that a character had until entry `seq`. */
@Entity('projected_former_names')
export class FormerNameRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'player-characters';
  @PrimaryColumn('integer') seq!: number;
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
  @text() kind!: string;
}

/** A document of the full-text index: the terms of one block of entries, with spaces between them. */
@Entity('projected_search_blocks')
export class SearchBlockRow extends ProjectedRow {
  @PrimaryColumn('integer') block!: number;
  /** The first names the projection. */
  @text() terms!: string;

  static readonly compact = compactIndex;

  static comparable({ projection, block, terms }: Record<string, unknown>): Record<string, unknown> {
    const [own, ...others] = String(terms).split(' ');
    return { block, own: own!.replace(String(projection), ''), terms: others.sort().join(' ') };
  }
}
