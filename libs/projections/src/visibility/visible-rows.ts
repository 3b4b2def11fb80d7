import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { type Audience, Reader } from '#campaign';
import type { LifeRow } from '../models/attendance/lives.js';
import { CharacterRow } from '../models/characters/rows.js';
import { RemarkRow } from '../models/disputes/rows.js';
import { SecretFigureRow } from '../models/sheets/rows.js';
import { EntryRow } from '../models/timeline/rows.js';
import { packTags, tag } from '../models/timeline/search/tags.js';
import { liveProjection, Projection } from '../schema/projection.js';
import type { RowClass } from '../schema/rows.js';

export type Query = SelectQueryBuilder<ObjectLiteral>;

/** A database, or a transaction's manager. */
export interface QuerySource {
  createQueryBuilder(): Query;
}

export const AUDIENCES: Record<Audience, Reader> = { table: Reader.table(), gm: Reader.gm() };

/**
 * The rows of the read models that one reader may see. Every query starts here and adds no such condition of its own.
 * In a query `p` is the projection, `r` the row and, if the row comes from an entry, `e` that entry.
 */
export class VisibleRows {
  constructor(
    private readonly source: QuerySource,
    private readonly reader: Reader,
  ) {}

  /** In one campaign. */
  of(stream: string, table: RowClass): Query {
    return this.everywhere(table).andWhere(`p.id = ${liveProjection(':stream')}`, { stream });
  }

  /** In every projection, live or not. */
  everywhere(table: RowClass): Query {
    const query = this.source.createQueryBuilder().select([]).from(Projection, 'p');
    return this.restrict(query.innerJoin(table, 'r', 'r.projection = p.id'), table, 'r', 'e');
  }

  /** For use inside a query made here. The row's entry, if it has one, is `ALIAS_entry`. */
  subquery(table: RowClass, alias: string): Query {
    const query = this.source.createQueryBuilder().subQuery().from(table, alias).where(`${alias}.projection = p.id`);
    return this.restrict(query, table, alias, `${alias}_entry`);
  }

  /** The entries, as the source of a plain SQL query. Only here does a player also get their own diary. */
  get entries(): string {
    return `(SELECT * FROM projected_entries e WHERE ${this.isOpen('e')}${this.orOwnDiary})`;
  }

  /** The same, less those that were revealed only after entry `at`. */
  entriesSeenAt(at: number): string {
    if (this.reader.isGm) return this.entries;
    return `(SELECT * FROM ${this.entries} e WHERE coalesce(e.revealed_by, 0) <= ${Math.trunc(at)})`;
  }

  /** What each entry changed on the sheets, likewise. A secret entry's changes to a player character show too. */
  get sheetChanges(): string {
    const npcChanges = this.reader.isGm ? 'npc_changes' : 'NULL';
    return `(SELECT projection, seq, tags, changes, ${npcChanges} AS npc_changes FROM projected_entries)`;
  }

  /** The tag of the entries that concern a character, as far as this reader knows. */
  characterTag(id: string): string {
    return this.reader.isGm ? tag.characterForGm(id) : tag.character(id);
  }

  /** The name of `r.character`: today's, except that the table knows an NPC only by the name in the row. */
  get characterName(): string {
    const today = this.subquery(CharacterRow, 'c').select('c.name').andWhere('c.character = r.character');
    return `coalesce(${today.getQuery()}, r.name)`;
  }

  /** The name of a character whom a visible row names: today's, or for the table an NPC's latest in an open entry. */
  nameOf(id: string): string {
    return this.ofCharacter(id, this.reader.isGm ? 'k.name' : `CASE WHEN k.kind = 'pc' THEN k.name ELSE k.seen_as END`);
  }

  /** Likewise, `pc` or `npc`. The table can tell already, by whether it sees the sheet. */
  kindOf(id: string): string {
    return this.ofCharacter(id, 'k.kind');
  }

  /** Where the visible `CharacterRow` with this alias was created or retired. Their sheet shows it, even if it was secret. */
  placeOf(turn: LifeRow['turn'], alias: string): string {
    return `(SELECT min(life.place) FROM projected_lives life
      WHERE life.projection = p.id AND life.character = ${alias}.character AND life.turn = '${turn}')`;
  }

  /** The NPCs that open entries have named, by the name last used there, since a renaming is a secret. */
  npcsHeardOf(stream: string): Query {
    return new VisibleRows(this.source, AUDIENCES.gm)
      .of(stream, CharacterRow)
      .select('r.character', 'character')
      .addSelect('r.seenAs', 'name')
      .andWhere('r.seenAs IS NOT NULL');
  }

  /** Whether the reader may know that `r.character` had this figure by entry `seq`: its path may name a secret item. */
  figureIsOpen(field: string, seq: string): string {
    if (this.reader.isGm) return 'true';
    const secret = new VisibleRows(this.source, AUDIENCES.gm)
      .subquery(SecretFigureRow, 'x')
      .select('1')
      .andWhere(`x.character = r.character AND x.field = ${field} AND x.seq <= ${seq} AND x_entry.hidden = 1`);
    return `NOT EXISTS ${secret.getQuery()}`;
  }

  /** The status of `r.dispute`. Whoever sees a dispute knows how it ended, even if the ruling itself is secret. */
  get disputeStatus(): string {
    const verdict = new VisibleRows(this.source, AUDIENCES.gm)
      .subquery(RemarkRow, 'w')
      .select('w.verdict')
      .andWhere('w.dispute = r.dispute AND w.verdict IS NOT NULL');
    return `coalesce(${verdict.getQuery()}, 'open')`;
  }

  /** Narrows a query to the rows whose entry this reader could already see before entry `seq`. */
  seenBefore(query: Query, seq: number): Query {
    return this.reader.isGm ? query : query.andWhere('coalesce(e.revealed_by, 0) < :seenBefore', { seenBefore: seq });
  }

  private get orOwnDiary(): string {
    const { isGm, member = '' } = this.reader;
    // The id goes into the SQL itself, so it must be as plain as those that a server makes.
    if (isGm || !/^[\w-]+$/.test(member)) return '';
    return ` OR (e.actor = '${member}' AND e.tags LIKE '%${packTags([tag.topic('diary')])}%')`;
  }

  private ofCharacter(id: string, select: string): string {
    return `(SELECT ${select} FROM projected_characters k WHERE k.projection = p.id AND k.character = ${id})`;
  }

  private isOpen(entry: string): string {
    return this.reader.isGm ? 'true' : `${entry}.hidden = 0`;
  }

  private restrict(query: Query, { visibility }: Pick<RowClass, 'visibility'>, row: string, entry: string): Query {
    const { isGm, audience } = this.reader;
    switch (visibility) {
      case 'all':
        return query;
      case 'open-entries':
        return query.andWhere(this.isOpen(row));
      case 'with-entry':
        return query
          .innerJoin(EntryRow, entry, `${entry}.projection = ${row}.projection AND ${entry}.seq = ${row}.seq`)
          .andWhere(this.isOpen(entry));
      case 'with-entry-unless-gm-only':
        this.restrict(query, { visibility: 'with-entry' }, row, entry);
        return isGm ? query : query.andWhere(`${row}.gm_only = 0`);
      case 'player-characters':
        return isGm ? query : query.andWhere(`${row}.kind = 'pc'`);
      case 'by-audience':
        return query.andWhere(`${row}.audience = '${audience}'`);
      default:
        return isGm ? query : query.andWhere('false');
    }
  }
}
