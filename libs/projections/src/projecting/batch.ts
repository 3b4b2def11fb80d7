import { type GameDefinition, type History, type Transition, transitionsAt } from '#campaign';
import { giveWay, type Pace } from '#ledger';
import type { Database } from '#store-sql';
import type { NewRow, ProjectedRow, RowClass } from '../schema/rows.js';
import { EntryContext, type Range } from './entry-context.js';
import { handfulsOf, isLongRevision, stretchesOf } from './long-revision.js';
import type { ProjectionWriter } from './writer.js';

/** So that a usual session's end is still one transaction. */
const STEPS_WITH_THE_BATCH = 3;

export type Edit = (writer: ProjectionWriter) => Promise<void>;
type PartEdit<Part> = (writer: ProjectionWriter, part: Part) => Promise<void>;

/** What a read model may consult while it fills a batch. */
export interface BatchSources {
  database: Database;
  projection: number;
  definition: GameDefinition;
  /** It stands just after the batch's last entry. Never advance it. */
  history: History;
  /** For a model whose work on one batch can be long. */
  pace: Pace;
  /** One transaction of its own, before the one that moves the checkpoint. */
  writeAhead(change: Edit): Promise<void>;
}

/** Some consecutive entries and the writes that they come to, worked out before the transaction that makes them. */
export class Batch {
  readonly entries: readonly EntryContext[];
  readonly range: Range;
  /** Set if the batch is one entry that reveals or replaces many. */
  readonly longRevision?: EntryContext;
  private rows = new Map<RowClass, object[]>();
  private readonly restored = new Map<number, EntryContext>();
  private readonly edits: Edit[] = [];

  constructor(
    readonly sources: BatchSources,
    transitions: readonly Transition[],
  ) {
    this.entries = transitions.map((transition) => new EntryContext(sources.definition, transition));
    this.range = { after: transitions[0]!.entry.seq - 1, upTo: transitions.at(-1)!.entry.seq };
    if (isLongRevision(transitions[0]!)) this.longRevision = this.entries[0];
  }

  add<Row extends ProjectedRow>(table: RowClass<Row>, row: NewRow<Row>): void {
    const rows = this.rows.get(table);
    if (rows) rows.push(row);
    else this.rows.set(table, [row]);
  }

  /** Reads the earlier entries that the batch's undos bring back. Call it before any model is projected. */
  async readRestored(): Promise<void> {
    const seqs = this.entries.flatMap(({ restored }) => restored);
    if (seqs.length === 0) return;
    const { history } = this.sources;
    const first = seqs.reduce((least, seq) => Math.min(least, seq));
    for (const transition of await transitionsAt(await history.rewoundTo(first - 1), seqs))
      this.restored.set(transition.entry.seq, new EntryContext(this.sources.definition, transition));
  }

  /**
   * Gives back the rows that an entry had at one place, exactly as they were. `project` adds all of that entry's rows.
   * They go in among the edits, after the one that deleted them.
   */
  restore(seq: number, place: number, project: (context: EntryContext) => void): void {
    const [pending, again] = [this.rows, new Map<RowClass, object[]>()];
    this.rows = again;
    project(this.restored.get(seq)!);
    this.rows = pending;
    for (const [table, rows] of again) {
      const there = rows.filter((row) => 'place' in row && row.place === place);
      this.edit((writer) => writer.insert(table, there));
    }
  }

  /** Edits run in order, once every new row is in. */
  edit(change: Edit): void {
    this.edits.push(change);
  }

  /**
   * For more edits than one transaction should hold, since SQLite's hold up every campaign. All but the last few are made
   * now, ahead of the checkpoint, so projecting the batch again after any of them must come to the same rows.
   */
  async editInSteps(steps: readonly Edit[]): Promise<void> {
    const ahead = this.sources.database.dialect === 'sqlite' ? steps.length - STEPS_WITH_THE_BATCH : 0;
    for (const [index, step] of steps.entries()) {
      if (index < ahead) await this.sources.writeAhead(step).then(giveWay);
      else this.edit(step);
    }
  }

  /** Edits the rows of one range that an entry reveals. `change` must bear being run again. */
  editRevealed(by: EntryContext, range: Range, change: PartEdit<Range>): Promise<void> {
    return this.revise(by, range, stretchesOf(range), change);
  }

  /** The same for what entry `by` replaces or brings back. `numbers` are their seqs, or those of a tally's blocks. */
  editReplaced(by: EntryContext, numbers: readonly number[], change: PartEdit<readonly number[]>): Promise<void> {
    return this.revise(by, numbers, handfulsOf(numbers), change);
  }

  /** A long revision's rows are edited now, a part at a time and ahead of the checkpoint. */
  private async revise<T>(by: EntryContext, whole: T, parts: Iterable<T>, change: PartEdit<T>): Promise<void> {
    if (by !== this.longRevision) return this.edit((writer) => change(writer, whole));
    for (const part of parts) await this.sources.writeAhead((writer) => change(writer, part)).then(giveWay);
  }

  async write(writer: ProjectionWriter): Promise<void> {
    for (const [table, rows] of this.rows) await writer.insert(table, rows);
    for (const change of this.edits) await change(writer);
  }
}
