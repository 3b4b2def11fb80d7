import { type EntityManager, LessThan, Not } from 'typeorm';
import { type CampaignRef, giveWay, NO_HASH, Stride } from '#ledger';
import type { Database } from '#store-sql';
import { Projection } from '../schema/projection.js';
import { PROJECTED } from '../schema/schema.js';
import { modelProgress } from './model-progress.js';
import { ProjectionWriter } from './writer.js';

export type Checkpoint = Pick<Projection, 'id' | 'version' | 'models' | 'seq' | 'hash' | 'steps'>;

// Every read runs the first and every batch the second, so they are plain SQL.
const LIVE = `SELECT id, version, models, seq, hash, steps FROM projections WHERE stream = ? AND status = 'live'`;
const MOVE = `UPDATE projections SET seq = ?, hash = ?, models = ?, steps = ?
  WHERE id = ? AND seq = ? AND models = ? AND steps = ? AND status <> 'dead' RETURNING id`;
const BEGIN = `INSERT INTO projections (stream, campaign, version, models, status, seq, hash)
  VALUES (?, ?, ?, ?, ?, 0, ?) ON CONFLICT DO NOTHING RETURNING id, version, models, seq, hash, steps`;

/** The projections of each stream and how far each has come. Every change is a compare-and-set. */
export class Checkpoints {
  /** The `models` of a projection that has every read model of this build, whole. */
  readonly currentModels = modelProgress();

  constructor(
    private readonly database: Database,
    /** The `version` of a projection that this build made. */
    readonly build: string,
  ) {}

  async live(stream: string): Promise<Checkpoint | undefined> {
    return (await this.database.query<Checkpoint>(LIVE, [stream]))[0];
  }

  async streams(): Promise<Set<string>> {
    const rows = await this.database.read((manager) => manager.findBy(Projection, { status: Not('dead') }));
    return new Set(rows.map(({ stream }) => stream));
  }

  /** An empty projection; nothing if it was to be live and another process has just begun one. */
  async begin({ id, stream }: CampaignRef, status: 'live' | 'draft' | 'audit'): Promise<Checkpoint | undefined> {
    const values = [stream, id, this.build, this.currentModels, status, NO_HASH];
    return (await this.write((manager) => this.database.run<Checkpoint>(manager, BEGIN, values)))[0];
  }

  /** Moves a checkpoint and does `write` in one transaction; false, with nothing done, if it is no longer at `from`. */
  move(from: Checkpoint, to: Checkpoint, write?: (writer: ProjectionWriter) => Promise<void>): Promise<boolean> {
    return this.write(async (manager) => {
      const values = [to.seq, to.hash, to.models, to.steps, from.id, from.seq, from.models, from.steps];
      const hasMoved = (await this.database.run(manager, MOVE, values)).length > 0;
      if (hasMoved) await write?.(new ProjectionWriter(this.database, manager, from.id));
      return hasMoved;
    });
  }

  /**
   * Makes a draft live, unless the live one has passed it: no reader may be sent back in time. Earlier drafts, which
   * are other rebuilds or what a killed one left, die with the projection that it supersedes.
   */
  promote(stream: string, draft: Checkpoint): Promise<'promoted' | 'behind' | 'superseded'> {
    return this.write(async (manager) => {
      const projections = manager.getRepository(Projection);
      // An update that changes nothing locks the rows on both databases.
      await projections.update({ stream }, { stream });
      const all = await projections.findBy({ stream });
      if (!all.some(({ id, status }) => id === draft.id && status === 'draft')) return 'superseded';
      if (all.some(({ status, seq }) => status === 'live' && seq > draft.seq)) return 'behind';
      await projections.update({ stream, status: 'live' }, { status: 'dead' });
      await projections.update({ stream, id: LessThan(draft.id) }, { status: 'dead' });
      await projections.update({ id: draft.id }, { status: 'live' });
      return 'promoted';
    });
  }

  async discard({ id }: Checkpoint): Promise<void> {
    await this.write((manager) => manager.update(Projection, { id }, { status: 'dead' }));
  }

  /** Discards an audit's projection, and the earlier ones that a killed process may have left. */
  async discardAudits(stream: string, { id }: Checkpoint): Promise<void> {
    const audits = { stream, status: 'audit' as const, id: LessThan(id + 1) };
    await this.write((manager) => manager.update(Projection, audits, { status: 'dead' }));
  }

  /** For a deleted campaign, so it must outlast a power cut. */
  async discardAll(stream: string): Promise<void> {
    await this.database.write((manager) => manager.update(Projection, { stream }, { status: 'dead' }));
  }

  /** Deletes the rows of dead projections, in many short transactions. */
  async sweep(signal?: AbortSignal): Promise<void> {
    for (const { id } of await this.database.read((manager) => manager.findBy(Projection, { status: 'dead' }))) {
      for (const table of PROJECTED) {
        const stride = new Stride(5000);
        const deleteSome = (manager: EntityManager): Promise<boolean> =>
          new ProjectionWriter(this.database, manager, id).deleteSome(table, stride.rows);
        while (await stride.timed(() => this.write(deleteSome))) {
          await giveWay();
          signal?.throwIfAborted();
        }
      }
      await this.write((manager) => manager.delete(Projection, { id }));
    }
  }

  /** It does not wait for the disk: whatever a crash loses is made again from the ledger. */
  private write<T>(work: (manager: EntityManager) => Promise<T>): Promise<T> {
    return this.database.write(work, { durable: false });
  }
}
