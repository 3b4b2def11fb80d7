import type { GameDefinition, History, Transition } from '#campaign';
import type { Database } from '#store-sql';
import type { NewRow, ProjectedRow, RowClass } from '../schema/rows.js';
import { EntryContext, type Range } from './entry-context.js';
import type { ProjectionWriter } from './writer.js';

/** What a read model may consult while it fills a batch. */
export interface BatchSources {
  database: Database;
  projection: number;
  definition: GameDefinition;
  historyAt(seq: number): Promise<History>;
}

/** Some consecutive entries and the writes that they come to, worked out before the transaction that makes them. */
export class Batch {
  readonly entries: readonly EntryContext[];
  readonly range: Range;
  private readonly rows = new Map<RowClass, object[]>();
  private readonly edits: ((writer: ProjectionWriter) => Promise<void>)[] = [];

  constructor(
    readonly sources: BatchSources,
    transitions: readonly Transition[],
  ) {
    this.entries = transitions.map((transition) => new EntryContext(sources.definition, transition));
    this.range = { after: transitions[0]!.entry.seq - 1, upTo: transitions.at(-1)!.entry.seq };
  }

  add<Row extends ProjectedRow>(table: RowClass<Row>, row: NewRow<Row>): void {
    const rows = this.rows.get(table);
    if (rows) rows.push(row);
    else this.rows.set(table, [row]);
  }

  /** Edits run in order, once every new row is in. */
  edit(change: (writer: ProjectionWriter) => Promise<void>): void {
    this.edits.push(change);
  }

  async write(writer: ProjectionWriter): Promise<void> {
    for (const [table, rows] of this.rows) await writer.insert(table, rows);
    for (const change of this.edits) await change(writer);
  }
}
