import type { Audience } from '#campaign';
import type { Entry } from '#ledger';
import type { Batch } from '../../projecting/batch.js';
import type { Range } from '../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { ReadModel } from '../../read-model.js';
import { AUDIENCES, type Query, VisibleRows } from '../../visibility/visible-rows.js';
import { fairDie, type Handful, luckOf } from './chance.js';
import { diceReport, rollsReport } from './reports.js';
import { LuckRow, RollRow } from './rows.js';
import { addTo, grouped, type RollGroup, Tallies } from './tally.js';

/** What a batch adds to each audience's luck. */
type Added = Record<Audience, Tallies>;

const EACH_AUDIENCE = Object.keys(AUDIENCES) as Audience[];

/** Every roll ever made, and each actor's running luck as the table and as a GM may count it. */
export const rolls: ReadModel = {
  name: 'rolls',
  version: 1,
  tables: [RollRow, LuckRow],
  reports: [rollsReport, diceReport],

  project(batch) {
    const added: Added = { table: new Tallies(), gm: new Tallies() };
    for (const { entry, replaced, revealed } of batch.entries) {
      addRolls(batch, entry, added);
      for (const seq of replaced) batch.edit((writer) => countVoided(writer, seq, entry.seq, added));
      for (const range of revealed) batch.edit((writer) => countRevealed(writer, range, entry.seq, added));
    }
    batch.edit((writer) => saveLuck(writer, added));
  },
};

function addRolls(batch: Batch, { seq, body }: Entry, added: Added): void {
  body.rolls.forEach((roll, n) => {
    const { character = null, name, kind, sides, total, source } = roll;
    // A rerolled face was thrown too, and leaving it out would make the reroll look like luck.
    const count = roll.scoring?.reroll ? roll.faces.length : roll.count;
    const expected = total === null ? null : count * fairDie(kind, sides).mean;
    batch.add(RollRow, { seq, n, character, name, kind, count, sides, total, expected, source });
    if (total === null) return;
    const group = { actor: body.actor.id, source, kind, sides, rolls: 1, voided: 0, dice: count, total };
    added.gm.add(group);
    if (!body.secret) added.table.add(group);
  });
}

const rollsOf = (visible: VisibleRows, { projection }: ProjectionWriter): Query =>
  visible.everywhere(RollRow).andWhere('p.id = :projection', { projection });

/** Entry `by` replaces entry `seq`. Its rolls still count, and are also counted as voided. */
async function countVoided(writer: ProjectionWriter, seq: number, by: number, added: Added): Promise<void> {
  for (const audience of EACH_AUDIENCE) {
    const visible = new VisibleRows(writer.manager, AUDIENCES[audience]);
    const voided = rollsOf(visible, writer).andWhere('r.seq = :seq AND e.voided_by = :by', { seq, by });
    for (const group of await grouped(visible.seenBefore(voided, by)).getRawMany<RollGroup>())
      added[audience].add({ ...group, rolls: 0, dice: 0, total: 0 });
  }
}

/** Entry `by` reveals some rolls, which the table counts from then on. */
async function countRevealed(writer: ProjectionWriter, range: Range, by: number, added: Added): Promise<void> {
  const revealed = rollsOf(new VisibleRows(writer.manager, AUDIENCES.table), writer)
    .andWhere('r.seq > :after AND r.seq <= :upTo', range)
    .andWhere('e.revealed_by = :by', { by });
  for (const group of await grouped(revealed, by).getRawMany<RollGroup>()) added.table.add(group);
}

const TAKE_LUCK = `DELETE FROM projected_luck WHERE projection = ? AND audience = ? AND actor = ? AND source = ?
  RETURNING dice, rolls, voided, total`;

async function saveLuck(writer: ProjectionWriter, added: Added): Promise<void> {
  for (const audience of EACH_AUDIENCE) {
    for (const tally of added[audience].all) {
      const [earlier] = await writer.run<LuckRow>(TAKE_LUCK, audience, tally.actor, tally.source);
      if (earlier) addTo(tally, { ...earlier, handful: JSON.parse(earlier.dice) as Handful });
      const dice = JSON.stringify(tally.handful);
      await writer.insert(LuckRow, [{ audience, ...tally, dice, ...luckOf(tally.handful, tally.total) }]);
    }
  }
}
