import { Column, type EntityManager, PrimaryColumn } from 'typeorm';

export const int = (name?: string): PropertyDecorator => Column('integer', { name });
export const text = (name?: string): PropertyDecorator => Column('text', { name });
/** A double holds every safe integer, and both drivers give it as a number. */
export const figure = (name?: string): PropertyDecorator => Column('double precision', { name });
export const maybe = (type: 'integer' | 'text' | 'double precision', name?: string): PropertyDecorator =>
  Column({ type, name, nullable: true });

/** Which rows of an SQL table a reader who is not a GM may see. `visibility/visible-rows.ts` applies it. */
export type Visibility =
  | 'none'
  | 'all'
  /** The entries themselves: those that are not secret, or have been revealed. */
  | 'open-entries'
  /** Those whose `seq` is such an entry. */
  | 'with-entry'
  /** Likewise, except those that have `gm_only` set because they draw on an NPC's sheet. */
  | 'with-entry-unless-gm-only'
  /** Those whose `kind` is a player character. */
  | 'player-characters'
  /** Those made for their `audience`. A GM, too, sees only their own. */
  | 'by-audience';

/** A row of a read model. Only a GM sees it, unless its class says otherwise. */
export abstract class ProjectedRow {
  static readonly visibility: Visibility = 'none';
  @PrimaryColumn('integer') projection!: number;
}

export type RowClass<Row extends ProjectedRow = ProjectedRow> = (new () => Row) & {
  visibility: Visibility;
  /** For the audit, when a table keeps rows that no query reaches: SQL that picks the others, on `r` and `:projection`. */
  reachable?: string;
  /** For a table whose deleted rows linger somewhere: clears a little of that, and says whether more is left. */
  compact?(manager: EntityManager): Promise<boolean>;
  /** For the audit, when a row names its own projection: the row without that. */
  comparable?(row: Record<string, unknown>): Record<string, unknown>;
};
export type NewRow<Row extends ProjectedRow> = Omit<Row, 'projection'>;

/** A row that comes from one entry, and is as secret as that entry. */
export abstract class RowOfEntry extends ProjectedRow {
  static override readonly visibility: Visibility = 'with-entry';
  @PrimaryColumn('integer') seq!: number;
}

/** The `n`th row from the events of entry `seq`, which stand at `place`. It goes when a correction replaces them. */
export abstract class StandingRow extends RowOfEntry {
  @PrimaryColumn('integer') n!: number;
  @int() place!: number;
}

export abstract class CharacterEventRow extends StandingRow {
  @text() character!: string;
  /** The character's name at the time of the entry. */
  @text() name!: string;
}
