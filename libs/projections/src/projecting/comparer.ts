import { Mutex } from 'async-mutex';
import type { EntityManager } from 'typeorm';
import { giveWay, StoreUnavailable, Stride } from '#ledger';
import { noSuchCampaign, type OpenCampaign } from '#scribe';
import { READ_MODELS } from '../models/index.js';
import { Projection } from '../schema/projection.js';
import type { RowClass } from '../schema/rows.js';
import type { Checkpoint, Checkpoints } from './checkpoints.js';
import { ProjectionRunner, type Sources } from './runner.js';
import { compareSlice, type Slice } from './same-rows.js';

/** A read model whose live rows are not what the entries give. `seq` is that of the first such row, if it has one. */
export interface Difference {
  name: string;
  seq?: number;
}

/** How often the live projection may move on between being caught up with and being read. */
const MOST_TRIES = 50;

/** One comparison under way. */
interface Comparison {
  campaign: OpenCampaign;
  runner: ProjectionRunner;
  catchUpLive: () => Promise<void>;
  fresh?: Checkpoint;
}

/** Checks every table of every read model, by projecting the entries again beside the live rows. Play goes on meanwhile. */
export class ProjectionComparer {
  /** Any member can ask for an audit, so a process keeps only one extra projection at a time. */
  private readonly turn = new Mutex();

  constructor(
    private readonly sources: Sources,
    private readonly checkpoints: Checkpoints,
  ) {}

  compare(
    campaign: OpenCampaign,
    catchUpLive: () => Promise<void>,
    onProgress?: (seq: number) => void,
  ): Promise<Difference[]> {
    const { sources, checkpoints } = this;
    const { stream, history } = campaign;
    const options = { savesNoSnapshots: true, onProgress };
    const runner = new ProjectionRunner(sources, checkpoints, stream, history.definition, options);
    const comparison: Comparison = { campaign, runner, catchUpLive };
    return this.turn.runExclusive(async () => {
      try {
        await catchUpLive();
        const differences: Difference[] = [];
        for (const { name, tables } of READ_MODELS) {
          let found: Slice['difference'];
          for (const table of tables) found ??= await this.compareTable(comparison, table);
          if (found) differences.push({ name, ...found });
        }
        return differences;
      } finally {
        if (comparison.fresh) await checkpoints.discardAudits(stream, comparison.fresh);
        await checkpoints.sweep();
      }
    });
  }

  private async compareTable(comparison: Comparison, table: RowClass): Promise<Slice['difference']> {
    const stride = new Stride(1000);
    for (let after: unknown; ;) {
      await giveWay();
      const { difference, last } = await this.inStep(comparison, (manager, live, fresh) =>
        stride.timed(() => compareSlice(manager, table, [live, fresh], { after, rows: stride.rows })),
      );
      if (difference || last === undefined) return difference;
      after = last;
    }
  }

  /** Does `work` at a moment when both projections stand at the same entry. */
  private async inStep<T>(
    comparison: Comparison,
    work: (manager: EntityManager, live: number, fresh: number) => Promise<T>,
  ): Promise<T> {
    const { checkpoints, sources } = this;
    const { campaign, runner, catchUpLive } = comparison;
    const { id, stream } = campaign;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const fresh = (comparison.fresh ??= (await checkpoints.begin(campaign, 'audit'))!);
      const outcome = await sources.database.read(async (manager) => {
        const live = await manager.findOneBy(Projection, { stream, status: 'live' });
        if (!(await manager.existsBy(Projection, { id: fresh.id, status: 'audit' }))) return 'discarded';
        if (live?.models !== fresh.models || live.version !== fresh.version || live.seq < fresh.seq) return 'unready';
        if (live.steps > 0) return 'unready';
        return live.seq === fresh.seq ? { result: await work(manager, live.id, fresh.id) } : live.seq;
      });
      if (typeof outcome === 'object') return outcome.result;
      if ((await sources.store.find(id))?.stream !== stream) throw noSuchCampaign(id);
      if (outcome === 'discarded') comparison.fresh = undefined;
      else if (outcome === 'unready') await catchUpLive();
      else {
        const reached = await runner.run(fresh, outcome);
        if (typeof reached !== 'string') comparison.fresh = reached;
      }
    }
    throw new StoreUnavailable('The campaign is changing too quickly. Try again in a quiet moment.');
  }
}
