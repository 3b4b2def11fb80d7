import { Column, Entity, PrimaryGeneratedColumn } from 'typeorm';
import type { Role } from '#ledger';
import type { Database } from './database/database.js';

/** What is known of a member outside the chain, where it can be erased. */
export interface Member {
  stream: string;
  id: string;
  name: string | null;
  role: Role;
  characters: string[];
  tokenHash: string | null;
  removed: boolean;
}

@Entity('members')
export class MemberRow implements Member {
  @PrimaryGeneratedColumn({ type: 'integer' }) joined!: number;
  @Column('text') stream!: string;
  @Column('text') id!: string;
  @Column('text', { nullable: true }) name!: string | null;
  @Column('text') role!: Role;
  @Column('simple-json') characters!: string[];
  @Column('text', { name: 'token_hash', nullable: true }) tokenHash!: string | null;
  @Column('boolean') removed!: boolean;
  /** Of the request that made it, if that had an `Idempotency-Key`. */
  @Column('text', { name: 'request_hash', nullable: true, select: false }) requestHash?: string | null;
}

export type MemberPatch = Partial<Omit<Member, 'stream' | 'id'>>;

type Selected = Omit<Member, 'characters' | 'removed'> & { characters: string; removed: boolean | number };

export class MemberStore {
  constructor(private readonly database: Database) {}

  /** In order of joining, the removed too. */
  list(stream: string): Promise<Member[]> {
    return this.select('stream = ? ORDER BY joined', [stream]);
  }

  async get(stream: string, id: string): Promise<Member | undefined> {
    return (await this.select('stream = ? AND id = ?', [stream, id]))[0];
  }

  async findByTokenHash(hash: string): Promise<Member | undefined> {
    return (await this.select('token_hash = ?', [hash]))[0];
  }

  async add(members: readonly Member[]): Promise<void> {
    await this.database.write(async (manager) => {
      for (const member of members) await manager.insert(MemberRow, { ...member });
    });
  }

  /**
   * Adds the member, or gives the token to the one that the same request has already made. Gives nothing if the id
   * belongs to another request or to a removed member. A restored member has no hash, and matches any request.
   */
  async addOrRenew(member: Member, requestHash: string | null): Promise<Member | undefined> {
    const { stream, id, name, role, characters, tokenHash } = member;
    const stored = await this.database.query(
      `INSERT INTO members (stream, id, name, role, characters, token_hash, removed, request_hash)
        VALUES (?, ?, ?, ?, ?, ?, false, ?)
        ON CONFLICT (stream, id) DO UPDATE SET token_hash = excluded.token_hash
        WHERE NOT members.removed AND COALESCE(members.request_hash, excluded.request_hash) = excluded.request_hash
        RETURNING id`,
      [stream, id, name, role, JSON.stringify(characters), tokenHash, requestHash],
    );
    return stored.length > 0 ? this.get(stream, id) : undefined;
  }

  async update(stream: string, id: string, patch: MemberPatch): Promise<void> {
    if (Object.values(patch).every((value) => value === undefined)) return;
    // The request's hash would confirm a guess at an erased name.
    const columns = patch.name === null ? { ...patch, requestHash: null } : patch;
    await this.database.write((manager) => manager.update(MemberRow, { stream, id }, columns));
  }

  async addCharacters(stream: string, id: string, ids: readonly string[]): Promise<void> {
    const lock = this.database.dialect === 'postgres' ? ({ mode: 'pessimistic_write' } as const) : undefined;
    await this.database.write(async (manager) => {
      const member = await manager.findOne(MemberRow, { where: { stream, id }, lock });
      if (!member) return;
      await manager.update(MemberRow, { stream, id }, { characters: [...new Set([...member.characters, ...ids])] });
    });
  }

  async removeAll(stream: string): Promise<void> {
    await this.database.write((manager) => manager.delete(MemberRow, { stream }));
  }

  /** Plain SQL, since every request with a token comes through here. */
  private async select(where: string, params: string[]): Promise<Member[]> {
    const rows = await this.database.query<Selected>(
      `SELECT stream, id, name, role, characters, token_hash AS "tokenHash", removed FROM members WHERE ${where}`,
      params,
    );
    return rows.map((row) => ({
      ...row,
      characters: JSON.parse(row.characters) as string[],
      removed: Boolean(row.removed),
    }));
  }
}
