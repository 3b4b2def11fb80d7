import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type CampaignRef, type Head, NO_HASH } from '#ledger';
import type { Database } from '#store-sql';
import type { Projection } from '../schema/entities.js';
import { PROJECTED } from '../schema/schema.js';
import { Ink, type Table } from './ink.js';

export type Checkpoint = Pick<Projection, 'id' | 'version' | 'seq' | 'hash'>;

const ROWS_A_SWEEP = 5000;
/** Whatever a crash loses here is made again from the ledger. */
const REMAKEABLE = { durable: false };

/** The projections of each stream and how far each has come. Every change is a compare-and-set. */
export class Checkpoints {
  constructor(private readonly database: Database) {}

  async live(stream: string): Promise<Checkpoint | undefined> {
    const sql = `SELECT id, version, seq, hash FROM projections WHERE stream = ? AND status = 'live'`;
    return (await this.database.query<Checkpoint>(sql, [stream]))[0];
  }

  async streams(): Promise<Set<string>> {
    const rows = await this.database.query<Projection>(`SELECT stream FROM projections WHERE status <> 'dead'`);
    return new Set(rows.map(({ stream }) => stream));
  }

  /** An empty projection; nothing if it was to be live and another process has just begun one. */
  async begin({ id, stream }: CampaignRef, version: string, status: 'live' | 'draft'): Promise<Checkpoint | undefined> {
    const [checkpoint] = await this.change<Checkpoint>(
      `INSERT INTO projections (stream, campaign, version, status, seq, hash) VALUES (?, ?, ?, ?, 0, ?)
       ON CONFLICT DO NOTHING RETURNING id, version, seq, hash`,
      [stream, id, version, status, NO_HASH],
    );
    return checkpoint;
  }

  /** Moves a checkpoint and does `write` in one transaction; false, with nothing done, if it is no longer at `from`. */
  move(from: Checkpoint, to: Head, write: (ink: Ink) => Promise<void>): Promise<boolean> {
    return this.database.write(async (manager) => {
      const moved = await this.database.run(
        manager,
        `UPDATE projections SET seq = ?, hash = ? WHERE id = ? AND seq = ? AND status <> 'dead' RETURNING id`,
        [to.seq, to.hash, from.id, from.seq],
      );
      if (moved.length > 0) await write(new Ink(this.database, manager, from.id));
      return moved.length > 0;
    }, REMAKEABLE);
  }

  /**
   * Makes a draft live, unless the live one has passed it: no reader may be sent back in time. Earlier drafts, which
   * are other rebuilds or what a killed one left, die with the projection that it supersedes.
   */
  promote(stream: string, draft: Checkpoint): Promise<'promoted' | 'behind' | 'superseded'> {
    return this.database.write(async (manager) => {
      const run = <Row>(sql: string, ...params: unknown[]): Promise<Row[]> => this.database.run(manager, sql, params);
      const all = await run<Projection>(
        'UPDATE projections SET seq = seq WHERE stream = ? RETURNING id, status, seq',
        stream,
      );
      if (!all.some(({ id, status }) => id === draft.id && status === 'draft')) return 'superseded';
      if (all.some(({ status, seq }) => status === 'live' && seq > draft.seq)) return 'behind';
      await run(
        `UPDATE projections SET status = 'dead' WHERE stream = ? AND (id < ? OR status = 'live')`,
        stream,
        draft.id,
      );
      await run(`UPDATE projections SET status = 'live' WHERE id = ?`, draft.id);
      return 'promoted';
    }, REMAKEABLE);
  }

  async discard({ id }: Checkpoint): Promise<void> {
    await this.change(`UPDATE projections SET status = 'dead' WHERE id = ?`, [id]);
  }

  async discardAll(stream: string): Promise<void> {
    await this.database.write((manager) =>
      this.database.run(manager, `UPDATE projections SET status = 'dead' WHERE stream = ?`, [stream]),
    );
  }

  /** Deletes the rows of dead projections, a few at a time so that commands are not kept waiting. */
  async sweep(signal?: AbortSignal): Promise<void> {
    for (const { id } of await this.database.query<Projection>(
      `SELECT id FROM projections WHERE status = 'dead'`,
      [],
    )) {
      for (const table of PROJECTED) while (await this.sweepSome(id, table)) await yieldToOthers(undefined, { signal });
      await this.change('DELETE FROM projections WHERE id = ?', [id]);
    }
  }

  private sweepSome(projection: number, state: Table): Promise<boolean> {
    return this.database.write(async (manager) => {
      const ink = new Ink(this.database, manager, projection);
      const { tableName, primaryColumns } = ink.describe(state);
      const key = primaryColumns.find(({ databaseName }) => databaseName !== 'projection')!.databaseName;
      const [last] = await ink.run<{ bound: unknown }>(
        `SELECT ${key} AS bound FROM ${tableName} WHERE projection = ? ORDER BY ${key} LIMIT 1 OFFSET ${ROWS_A_SWEEP}`,
      );
      await (last ? ink.remove(state, `${key} <= ?`, last.bound) : ink.remove(state, 'true'));
      return last !== undefined;
    }, REMAKEABLE);
  }

  private change<Row>(sql: string, params: unknown[]): Promise<Row[]> {
    return this.database.write((manager) => this.database.run<Row>(manager, sql, params), REMAKEABLE);
  }
}
