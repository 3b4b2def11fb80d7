import type { Projected } from '../schema/entities.js';
import type { Ink, NewRow, Table } from './ink.js';

/** The writes that some entries come to, worked out before the transaction that makes them. */
export class Batch {
  private readonly rows = new Map<Table, object[]>();
  private readonly edits: ((ink: Ink) => Promise<void>)[] = [];

  add<Row extends Projected>(state: Table<Row>, row: NewRow<Row>): void {
    const rows = this.rows.get(state);
    if (rows) rows.push(row);
    else this.rows.set(state, [row]);
  }

  /** Edits run in order, once every new row is in. */
  edit(change: (ink: Ink) => Promise<void>): void {
    this.edits.push(change);
  }

  async write(ink: Ink): Promise<void> {
    for (const [state, rows] of this.rows) await ink.insert(state, rows);
    for (const change of this.edits) await change(ink);
  }
}
