import {
  type GameDefinition,
  type GameRegistry,
  History,
  NO_SNAPSHOTS,
  prepareChanges,
  type Transition,
} from '#campaign';
import { type Entry, firstWithin, giveWay, type LedgerStore, Pace, sourceOf, Stride, weigh, weightOf } from '#ledger';
import { HEAP_BYTES } from '#scribe';
import type { Database, SnapshotStore } from '#store-sql';
import { READ_MODELS } from '../models/index.js';
import type { ReadModel } from '../read-model.js';
import { AUDIENCES } from '../visibility/visible-rows.js';
import { Batch, type Edit } from './batch.js';
import { CheckpointCursor, Overtaken } from './checkpoint-cursor.js';
import type { Checkpoint, Checkpoints } from './checkpoints.js';
import { firstBatchOf, mayShareBatch } from './long-revision.js';
import { backfillFor, modelProgress } from './model-progress.js';
import { snapshotsAmong } from './snapshot-policy.js';

export interface Sources {
  database: Database;
  store: LedgerStore;
  games: GameRegistry;
  snapshots: SnapshotStore;
}

export interface RunOptions {
  /** Transitions that the writer has just made, by seq, which need not be read and folded again. */
  known?: ReadonlyMap<number, Transition>;
  /** For a rebuild, which trusts no old snapshot. They go a batch at a time, so that a killed one leaves the rest. */
  replacesSnapshots?: boolean;
  /** For a projection that is only compared, and must leave nothing behind. */
  savesNoSnapshots?: boolean;
  signal?: AbortSignal;
  onProgress?: (seq: number) => void;
}

/** Small enough that no other campaign waits long for its turn. */
const BATCH = 200;
const BATCH_BYTES = 2 * 2 ** 20;
/** A batch also ends once the states between its entries have copied this many bytes. */
const MOST_COPIED = HEAP_BYTES / 32;

/** The game that a stream's first entry names. */
export async function definitionOf({ games, store }: Sources, stream: string): Promise<GameDefinition> {
  return (await History.open(games, sourceOf(store, stream), NO_SNAPSHOTS, 1)).definition;
}

/** Brings one projection of one stream forward, a batch at a time. */
export class ProjectionRunner {
  private history?: History;
  /** How many entries are read at once: fewer after long ones. */
  private count = BATCH;
  private readonly pace = new Pace();

  constructor(
    private readonly sources: Sources,
    private readonly checkpoints: Checkpoints,
    private readonly stream: string,
    private readonly definition: GameDefinition,
    private readonly options: RunOptions = {},
  ) {}

  /** `overtaken` if someone else moved the checkpoint; `diverged` if the ledger does not go on from it. */
  async run(start: Checkpoint, upTo: number): Promise<Checkpoint | 'overtaken' | 'diverged'> {
    const cursor = new CheckpointCursor(this.checkpoints, start);
    try {
      await cursor.deferToStepsUnderWay();
      if (start.models !== this.checkpoints.currentModels) await this.backfill(cursor);
      return await this.advance(cursor, upTo);
    } catch (error) {
      if (error instanceof Overtaken) return 'overtaken';
      throw error;
    }
  }

  private async advance(cursor: CheckpointCursor, upTo: number): Promise<Checkpoint | 'diverged'> {
    const { snapshots } = this.sources;
    const { replacesSnapshots, savesNoSnapshots, signal, onProgress } = this.options;
    for (let isFirst = true; cursor.at.seq < upTo; isFirst = false) {
      signal?.throwIfAborted();
      if (!isFirst) await this.pace.giveWay();
      const end = Math.min(upTo, cursor.at.seq + BATCH);
      if (replacesSnapshots) await snapshots.removeBetween(this.stream, cursor.at.seq, end);
      const transitions = firstBatchOf(await this.transitionsBetween(cursor.at.seq, end));
      if (transitions[0]!.entry.prevHash !== cursor.at.hash) return 'diverged';
      const batch = await this.project(cursor, READ_MODELS, transitions);
      const saves: Edit[] = [];
      for (const snapshot of savesNoSnapshots ? [] : snapshotsAmong(transitions)) {
        const save = snapshots.saving(this.stream, snapshot);
        saves.push(async ({ manager }) => void (await save(manager)));
        if (this.pace.isDue) await this.pace.giveWay();
      }
      await batch.editInSteps(saves);
      const { seq, hash } = transitions.at(-1)!.entry;
      await cursor.move({ seq, hash }, (writer) => batch.write(writer));
      onProgress?.(seq);
    }
    return cursor.at;
  }

  /**
   * Makes again the models that are new or have another version, up to the checkpoint, where the others wait for them.
   * Each step is recorded, so a killed process is taken up where it stopped.
   */
  private async backfill(cursor: CheckpointCursor): Promise<void> {
    const { names, seq: reached } = backfillFor(cursor.at.models);
    const models = READ_MODELS.filter(({ name }) => names.includes(name));
    const save = async (progress: string, write?: Edit): Promise<void> => {
      await giveWay();
      this.options.signal?.throwIfAborted();
      await cursor.move({ models: progress }, write);
    };

    const toEmpty = reached === null ? models.flatMap(({ tables }) => tables) : [];
    let stride = new Stride(5000);
    while (toEmpty.length > 0) {
      await save(modelProgress({ names, seq: null }), async (writer) => {
        if (await stride.timed(() => writer.deleteSome(toEmpty[0]!, stride.rows))) return;
        toEmpty.shift();
        stride = new Stride(5000);
      });
    }
    for (let seq = reached ?? 0; models.length > 0 && seq < cursor.at.seq;) {
      const transitions = firstBatchOf(await this.transitionsBetween(seq, Math.min(cursor.at.seq, seq + BATCH)));
      const batch = await this.project(cursor, models, transitions);
      seq = batch.range.upTo;
      await save(modelProgress({ names, seq }), (writer) => batch.write(writer));
    }
    await save(this.checkpoints.currentModels);
  }

  private async project(
    { at, writeAhead }: CheckpointCursor,
    models: readonly ReadModel[],
    transitions: Transition[],
  ): Promise<Batch> {
    const { definition, sources } = this;
    const { entry, after } = transitions.at(-1)!;
    const [source, kept] = [sourceOf(sources.store, this.stream), sources.snapshots.of(this.stream)];
    const history = new History(definition, source, kept, { seq: entry.seq, state: after });
    const batch = new Batch(
      { database: sources.database, projection: at.id, definition, history, pace: this.pace, writeAhead },
      transitions,
    );
    await batch.readRestored();
    for (const { transition } of batch.entries) {
      const preparing = prepareChanges(definition, transition, AUDIENCES.gm);
      if (preparing) await preparing;
      if (this.pace.isDue) await this.pace.giveWay();
    }
    for (const model of models) {
      await model.project(batch);
      if (this.pace.isDue) await this.pace.giveWay();
    }
    return batch;
  }

  private async transitionsBetween(after: number, upTo: number): Promise<Transition[]> {
    const { known } = this.options;
    const transitions: Transition[] = [];
    for (let seq = after + 1; seq <= upTo && known?.has(seq); seq++) transitions.push(known.get(seq)!);
    if (transitions.length > 0) return firstWithin(transitions, BATCH_BYTES, ({ entry }) => weightOf(entry));
    const history = await this.historyAt(after);
    let copied = 0;
    for (const entry of await this.someEntries(history, after, upTo)) {
      if (this.pace.isDue) await this.pace.giveWay();
      transitions.push(await history.advance(entry));
      copied += transitions.at(-1)!.copied ?? 0;
      if (copied > MOST_COPIED) break;
    }
    return transitions;
  }

  private async someEntries(history: History, after: number, upTo: number): Promise<Entry[]> {
    const read = await history.read(after, Math.min(upTo, after + this.count));
    const entries = mayShareBatch(firstWithin(read, BATCH_BYTES, weigh));
    this.count = entries.length < read.length ? entries.length : Math.min(BATCH, 2 * this.count);
    return entries;
  }

  private async historyAt(seq: number): Promise<History> {
    const { store, snapshots } = this.sources;
    if (!this.history || this.history.seq > seq) {
      const kept = snapshots.of(this.stream);
      this.history = new History(this.definition, sourceOf(store, this.stream), kept, await kept.latest(seq));
    }
    await this.history.skipTo(seq);
    return this.history;
  }
}
