import { createHash } from 'node:crypto';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import { Between, Column, Entity, PrimaryColumn } from 'typeorm';
import type { CampaignState, Snapshot, SnapshotSource } from '#campaign';
import type { Database, Work } from './database/database.js';

@Entity('snapshots')
export class SnapshotRow {
  @PrimaryColumn('text') stream!: string;
  @PrimaryColumn('text') build!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('text') checksum!: string;
  /** Deflated JSON. Only plain SQL touches it, as TypeORM has no one type for bytes on both databases. */
  state!: Uint8Array;
}

const LATEST = `SELECT seq, checksum, state FROM snapshots WHERE stream = ? AND build = ? AND seq <= ?
  ORDER BY seq DESC LIMIT 1`;
const SAVE = `INSERT INTO snapshots (stream, build, seq, checksum, state) VALUES (?, ?, ?, ?, ?)
  ON CONFLICT (stream, build, seq) DO UPDATE SET checksum = excluded.checksum, state = excluded.state`;

/** States kept to save folding. One that is damaged, or that another `build` folded, is passed over. */
export class SnapshotStore {
  /** Told of each damaged snapshot that is passed over, so that it can be saved again. */
  onDamaged?: (stream: string, seq: number) => void;

  constructor(
    private readonly database: Database,
    readonly build: string,
  ) {}

  of(stream: string): SnapshotSource {
    return { latest: (atOrBefore) => this.latest(stream, atOrBefore) };
  }

  async save(stream: string, snapshot: Snapshot): Promise<void> {
    await this.database.write(this.saving(stream, snapshot), { durable: false });
  }

  /** Packs a snapshot now, for a transaction that is to save it later and should be short. */
  saving(stream: string, { seq, state }: Snapshot): Work<unknown> {
    const packed = deflateRawSync(JSON.stringify(state), { level: constants.Z_BEST_SPEED });
    const params = [stream, this.build, seq, this.checksum(stream, seq, packed), packed];
    return (manager) => this.database.run(manager, SAVE, params);
  }

  async removeAll(stream: string): Promise<void> {
    await this.database.write((manager) => manager.delete(SnapshotRow, { stream }));
  }

  /** Those of any build with `after < seq <= upTo`. */
  async removeBetween(stream: string, after: number, upTo = 2 ** 31 - 1): Promise<void> {
    const where = { stream, seq: Between(after + 1, upTo) };
    await this.database.write((manager) => manager.delete(SnapshotRow, where), { durable: false });
  }

  /** Where this build has snapshots, in order. */
  async seqs(stream: string): Promise<number[]> {
    const rows = await this.database.read((manager) =>
      manager.find(SnapshotRow, { select: { seq: true }, where: { stream, build: this.build }, order: { seq: 'ASC' } }),
    );
    return rows.map(({ seq }) => seq);
  }

  private async latest(stream: string, atOrBefore: number): Promise<Snapshot | undefined> {
    for (let upTo = atOrBefore; upTo > 0;) {
      const [row] = await this.database.query<SnapshotRow>(LATEST, [stream, this.build, upTo]);
      if (!row) break;
      if (row.checksum === this.checksum(stream, row.seq, row.state))
        return { seq: row.seq, state: JSON.parse(inflateRawSync(row.state).toString()) as CampaignState };
      this.onDamaged?.(stream, row.seq);
      upTo = row.seq - 1;
    }
    return undefined;
  }

  /** It covers the snapshot's place too, so that a sound state cannot stand for another moment. */
  private checksum(stream: string, seq: number, packed: Uint8Array): string {
    return createHash('sha256').update(`${stream} ${this.build} ${seq} `).update(packed).digest('hex');
  }
}
