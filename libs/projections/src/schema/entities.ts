import { Column, Entity, PrimaryColumn, PrimaryGeneratedColumn } from 'typeorm';

const int = (name?: string): PropertyDecorator => Column('integer', { name });
const text = (name?: string): PropertyDecorator => Column('text', { name });
const maybe = (type: 'integer' | 'text', name?: string): PropertyDecorator => Column(type, { name, nullable: true });

/** One making of a campaign's read models, and its checkpoint. Every other row belongs to one. */
@Entity('projections')
export class Projection {
  @PrimaryGeneratedColumn() id!: number;
  @text() stream!: string;
  @text() campaign!: string;
  @text() version!: string;
  /** A stream has one that is `live`. A rebuild fills a `draft`, and what it supersedes is `dead` until swept. */
  @text() status!: 'live' | 'draft' | 'dead';
  @int() seq!: number;
  @text() hash!: string;
}

export abstract class Projected {
  @PrimaryColumn('integer') projection!: number;
}

export abstract class OfEntry extends Projected {
  @PrimaryColumn('integer') seq!: number;
}

@Entity('projected_entries')
export class EntryRow extends OfEntry {
  @maybe('integer') session!: number | null;
  @text('recorded_at') recordedAt!: string;
  @maybe('text', 'played_at') playedAt!: string | null;
  /** A member's id. Names are joined, never copied, so that they can be erased. */
  @text() actor!: string;
  /** 1 while the table may not read it. */
  @int() hidden!: number;
  @maybe('integer', 'voided_by') voidedBy!: number | null;
  @text() tags!: string;
  @text() words!: string;
  /** JSON of `PackedChange[]`: what the table sees change, and what a GM sees of NPCs. */
  @maybe('text') changes!: string | null;
  @maybe('text', 'npc_changes') npcChanges!: string | null;
}

/** What a block of entries may hold, so that a search can pass over it. */
@Entity('projected_sieves')
export class SieveRow extends Projected {
  @PrimaryColumn('integer') level!: number;
  @PrimaryColumn('integer') block!: number;
  /** In base 64, which both databases keep alike. */
  @text() bits!: string;
}

@Entity('projected_sessions')
export class SessionRow extends Projected {
  @PrimaryColumn('integer') session!: number;
  @maybe('text') title!: string | null;
  @maybe('text') present!: string | null;
  @int('first_seq') firstSeq!: number;
  @maybe('integer', 'last_seq') lastSeq!: number | null;
  @text('started_at') startedAt!: string;
  @maybe('text', 'ended_at') endedAt!: string | null;
}

@Entity('projected_characters')
export class CharacterRow extends Projected {
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
  @text() kind!: string;
  /** The latest entry that named an NPC to the table, and by what name. */
  @int('seen_seq') seenSeq!: number;
  @maybe('text', 'seen_as') seenAs!: string | null;
}

/** An NPC that a secret entry names, whom the table will know of once it is revealed. */
@Entity('projected_mentions')
export class MentionRow extends OfEntry {
  @PrimaryColumn('text') character!: string;
  @text() name!: string;
}

/** The opening of a dispute, a comment on it, or its ruling. */
@Entity('projected_remarks')
export class RemarkRow extends Projected {
  @PrimaryColumn('integer') dispute!: number;
  @PrimaryColumn('integer') seq!: number;
  @maybe('integer') entry!: number | null;
  @maybe('text') verdict!: 'upheld' | 'rejected' | null;
  @text() text!: string;
}
