import type { Entry } from '#ledger';
import type { Range } from '../finding/find.js';
import { fairDie, type Handful, luckOf } from '../reports/chance.js';
import { addTo, type Pile, pilesWhere, Tallies } from '../reports/tally.js';
import { LuckRow, RollRow } from '../schema/report-entities.js';
import type { Batch } from './batch.js';
import type { Ink } from './ink.js';

/** Every roll ever made, and each actor's running luck as the table and as a GM may count it. */
export class Rolls {
  private readonly added = { table: new Tallies(), gm: new Tallies() };

  constructor(private readonly batch: Batch) {}

  project({ seq, body }: Entry): void {
    body.rolls.forEach(({ character = null, name, kind, count, sides, total, source }, n) => {
      const expected = total === null ? null : count * fairDie(kind, sides).mean;
      this.batch.add(RollRow, { seq, n, character, name, kind, count, sides, total, expected, source });
      if (total === null) return;
      const pile = { actor: body.actor.id, source, kind, sides, rolls: 1, voided: 0, dice: count, total };
      this.added.gm.add(pile);
      if (!body.secret) this.added.table.add(pile);
    });
  }

  /** Just before an entry is marked as replaced. */
  async void(ink: Ink, seq: number): Promise<void> {
    for (const [audience, condition] of [
      ['gm', ''],
      ['table', 'AND e.hidden = 0'],
    ] as const) {
      for (const pile of await ink.run<Pile>(pilesWhere(`r.projection = ? AND r.seq = ? ${condition}`), seq))
        this.added[audience].add({ ...pile, rolls: 0, dice: 0, total: 0, voided: pile.rolls - pile.voided });
    }
  }

  /** Just before entries are marked as revealed. */
  async reveal(ink: Ink, { after, upTo }: Range): Promise<void> {
    const hidden = pilesWhere('r.projection = ? AND r.seq > ? AND r.seq <= ? AND e.hidden = 1');
    for (const pile of await ink.run<Pile>(hidden, after, upTo)) this.added.table.add(pile);
  }

  async write(ink: Ink): Promise<void> {
    for (const audience of ['table', 'gm'] as const) {
      for (const tally of this.added[audience].all) {
        const [earlier] = await ink.run<LuckRow>(
          `DELETE FROM projected_luck WHERE projection = ? AND audience = ? AND actor = ? AND source = ?
           RETURNING dice, rolls, voided, total`,
          audience,
          tally.actor,
          tally.source,
        );
        if (earlier) addTo(tally, { ...earlier, handful: JSON.parse(earlier.dice) as Handful });
        const dice = JSON.stringify(tally.handful);
        await ink.insert(LuckRow, [{ audience, ...tally, dice, ...luckOf(tally.handful, tally.total) }]);
      }
    }
  }
}
