import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type GameDefinition, History, sessionEnded, type GameRegistry, type Transition } from '#campaign';
import { type LedgerStore, sourceOf } from '#ledger';
import type { Database, SnapshotStore } from '#store-sql';
import type { Checkpoint, Checkpoints } from './checkpoints.js';
import { project } from './project.js';
import { reviseSessionEnds } from './session-ends.js';
import { snapshotsAmong } from './snapshots.js';

export interface Sources {
  database: Database;
  store: LedgerStore;
  games: GameRegistry;
  snapshots: SnapshotStore;
}

/** Small enough that no other campaign waits long for its turn. */
const BATCH = 200;

/** Brings one projection of one stream forward, a batch at a time. */
export class Advance {
  /** For a rebuild, which trusts no old snapshot. They go a batch at a time, so that a killed one leaves the rest. */
  replacesSnapshots = false;
  private history?: History;

  constructor(
    private readonly sources: Sources,
    private readonly checkpoints: Checkpoints,
    private readonly stream: string,
    private readonly definition: GameDefinition,
    /** Steps that need not be read again, by seq. */
    private readonly known: ReadonlyMap<number, Transition> = new Map(),
  ) {}

  /** `overtaken` if someone else moved the checkpoint; `astray` if the ledger does not go on from it. */
  async run(
    start: Checkpoint,
    upTo: number,
    onProgress?: (seq: number) => void,
  ): Promise<Checkpoint | 'overtaken' | 'astray'> {
    let checkpoint = start;
    while (checkpoint.seq < upTo) {
      if (checkpoint !== start) await yieldToOthers();
      const end = Math.min(upTo, checkpoint.seq + BATCH);
      if (this.replacesSnapshots) await this.sources.snapshots.removeBetween(this.stream, checkpoint.seq, end);
      const transitions = await this.transitionsBetween(checkpoint.seq, end);
      if (transitions[0]!.entry.prevHash !== checkpoint.hash) return 'astray';
      const { seq, hash } = transitions.at(-1)!.entry;
      if (!(await this.write(checkpoint, transitions))) return 'overtaken';
      checkpoint = { ...checkpoint, seq, hash };
      onProgress?.(seq);
    }
    return checkpoint;
  }

  private async transitionsBetween(after: number, upTo: number): Promise<Transition[]> {
    const transitions: Transition[] = [];
    for (let seq = after + 1; seq <= upTo && this.known.has(seq); seq++) transitions.push(this.known.get(seq)!);
    if (transitions.length > 0) return transitions;
    const history = await this.historyAt(after);
    for (const entry of await history.read(after, upTo)) transitions.push(await history.advance(entry));
    return transitions;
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

  private async write(checkpoint: Checkpoint, transitions: readonly Transition[]): Promise<boolean> {
    const last = transitions.at(-1)!.entry;
    const batch = project(this.definition, transitions);
    const reach = await this.reachPastSessionEnds(checkpoint, transitions);
    if (reach) await reviseSessionEnds(batch, await this.historyAt(last.seq), reach.place, reach.lastEnd);
    return this.checkpoints.move(checkpoint, last, async (ink) => {
      await batch.write(ink);
      for (const snapshot of snapshotsAmong(transitions))
        await this.sources.snapshots.save(this.stream, snapshot, ink.manager);
    });
  }

  /** The earliest place that these steps correct, if a session had ended there or since. */
  private async reachPastSessionEnds(
    { id }: Checkpoint,
    transitions: readonly Transition[],
  ): Promise<{ place: number; lastEnd: number } | undefined> {
    if (!transitions.some(({ entry }) => entry.body.replaces)) return undefined;
    const [ended] = await this.sources.database.query<{ seq: number }>(
      'SELECT last_seq AS seq FROM projected_sessions WHERE projection = ? AND last_seq IS NOT NULL ORDER BY session DESC LIMIT 1',
      [id],
    );
    let [place, lastEnd] = [Infinity, ended?.seq ?? 0];
    for (const { seq, body } of transitions.map(({ entry }) => entry)) {
      if (sessionEnded.in(body.events).length > 0) lastEnd = seq;
      for (const each of body.replaces ?? []) if (each.place <= lastEnd) place = Math.min(place, each.place);
    }
    return place < Infinity ? { place, lastEnd } : undefined;
  }
}
