import { Entity, Index, type MigrationInterface, PrimaryColumn, type QueryRunner } from 'typeorm';
import { figure, int, maybe, StandingRow, text, type Visibility } from '../../schema/rows.js';

/**
 * A `handover` is an event of its own. Whatever else an entry does to a `sheet` comes from nobody or goes to nobody.
 * A `correction` is what a correction leaves over, as when a gift is voided after it was spent.
 */
export type MovementKind = 'handover' | 'sheet' | 'correction';

/** Money or an item on the move. It counts from entry `since` until entry `until`, so any past moment can be read. */
@Entity('projected_transfers')
@Index('projected_transfers_giver', ['projection', 'giver', 'item', 'place'])
@Index('projected_transfers_receiver', ['projection', 'receiver', 'receivedAs', 'place'])
@Index('projected_transfers_kind', ['projection', 'kind', 'until'])
export class TransferRow extends StandingRow {
  static override readonly visibility: Visibility = 'with-entry-unless-gm-only';
  /** Its own entry, or the undo that brought it back. */
  @PrimaryColumn('integer') since!: number;
  @maybe('integer') until!: number | null;
  @text() kind!: MovementKind;
  @maybe('text') giver!: string | null;
  @maybe('text', 'giver_name') giverName!: string | null;
  @maybe('text') receiver!: string | null;
  @maybe('text', 'receiver_name') receiverName!: string | null;
  /** The item's id with the giver and with the receiver. Both are empty for money. */
  @text() item!: string;
  @text('received_as') receivedAs!: string;
  @maybe('text', 'item_name') itemName!: string | null;
  /** How much money, or how many of the item. */
  @figure() units!: number;
  @text() command!: string;
  @maybe('text') reason!: string | null;
  @int('gm_only') gmOnly!: number;
}

export class Transfers1700000007301 implements MigrationInterface {
  async up(runner: QueryRunner): Promise<void> {
    await runner.query(
      `CREATE TABLE projected_transfers (projection integer NOT NULL, seq integer NOT NULL, n integer NOT NULL,
       since integer NOT NULL, place integer NOT NULL, until integer, kind text NOT NULL, giver text, giver_name text,
       receiver text, receiver_name text, item text NOT NULL, received_as text NOT NULL, item_name text,
       units double precision NOT NULL, command text NOT NULL, reason text, gm_only integer NOT NULL,
       PRIMARY KEY (projection, seq, n, since))`,
    );
    const indexes = { giver: 'giver, item, place', receiver: 'receiver, received_as, place', kind: 'kind, until' };
    for (const [name, columns] of Object.entries(indexes))
      await runner.query(`CREATE INDEX projected_transfers_${name} ON projected_transfers (projection, ${columns})`);
  }

  async down(runner: QueryRunner): Promise<void> {
    await runner.query('DROP TABLE projected_transfers');
  }
}
