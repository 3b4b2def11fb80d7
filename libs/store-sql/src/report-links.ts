import { Column, Entity, type FindOptionsWhere, PrimaryGeneratedColumn } from 'typeorm';
import type { Database } from './database/database.js';

/** A link that reads the table's reports and nothing else. */
export interface ReportLinkRow {
  stream: string;
  id: string;
  name: string;
  tokenHash: string;
  createdAt: string;
}

/** Not named `report_...`, which is for the views that dashboards read. */
@Entity('link_tokens')
export class ReportLinkRecord implements ReportLinkRow {
  @PrimaryGeneratedColumn({ type: 'integer' }) made!: number;
  @Column('text') stream!: string;
  @Column('text') id!: string;
  @Column('text') name!: string;
  @Column('text', { name: 'token_hash' }) tokenHash!: string;
  @Column('text', { name: 'created_at' }) createdAt!: string;
  /** Of the request that made it, if that had an `Idempotency-Key`. */
  @Column('text', { name: 'request_hash', nullable: true, select: false }) requestHash?: string | null;
}

export class ReportLinkStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. */
  list(stream: string): Promise<ReportLinkRow[]> {
    return this.find({ stream });
  }

  async findByTokenHash(tokenHash: string): Promise<ReportLinkRow | undefined> {
    return (await this.find({ tokenHash }))[0];
  }

  async add(links: readonly ReportLinkRow[]): Promise<void> {
    await this.database.write(async (manager) => {
      for (const link of links) await manager.insert(ReportLinkRecord, { ...link });
    });
  }

  /**
   * Adds the link, or gives the token to the one that the same request has already made. Gives nothing if the id belongs
   * to another request. A restored link has no hash, and matches any request.
   */
  async addOrRenew(link: ReportLinkRow, requestHash: string | null): Promise<ReportLinkRow | undefined> {
    const [stored] = await this.database.query<ReportLinkRow>(
      `INSERT INTO link_tokens (stream, id, name, token_hash, created_at, request_hash) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (stream, id) DO UPDATE SET token_hash = excluded.token_hash
        WHERE COALESCE(link_tokens.request_hash, excluded.request_hash) = excluded.request_hash
        RETURNING stream, id, name, token_hash AS "tokenHash", created_at AS "createdAt"`,
      [link.stream, link.id, link.name, link.tokenHash, link.createdAt, requestHash],
    );
    return stored;
  }

  /** Whether there was such a link. */
  async remove(stream: string, id: string): Promise<boolean> {
    const { affected } = await this.database.write((manager) => manager.delete(ReportLinkRecord, { stream, id }));
    return Boolean(affected);
  }

  async removeAll(stream: string): Promise<void> {
    await this.database.write((manager) => manager.delete(ReportLinkRecord, { stream }));
  }

  private async find(where: FindOptionsWhere<ReportLinkRecord>): Promise<ReportLinkRow[]> {
    const records = await this.database.read((manager) =>
      manager.find(ReportLinkRecord, { where, order: { made: 'ASC' } }),
    );
    return records.map(({ made, requestHash, ...link }) => link);
  }
}
