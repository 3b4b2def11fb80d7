import { type Audience, replacedAfter, rollerOf, speakerOf } from '#campaign';
import type { Entry } from '#ledger';
import type { Batch } from '../../projecting/batch.js';
import type { Range } from '../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { ReadModel } from '../../read-model.js';
import { AUDIENCES, type Query, VisibleRows } from '../../visibility/visible-rows.js';
import { fairDie, type Handful, luckOf } from './chance.js';
import { diceReport, rollsReport } from './reports.js';
import { LuckRow, RollRow } from './rows.js';
import { RollSpeakers1700000006518 } from './speakers-migration.js';
import { addTo, grouped, type RollGroup, Tallies } from './tally.js';

/** What a batch adds to each audience's luck. */
type Added = Record<Audience, Tallies>;

const EACH_AUDIENCE = Object.keys(AUDIENCES) as Audience[];

/** Every roll ever made, and each actor's running luck as the table and as a GM may count it. */
export const rolls: ReadModel = {
  name: 'rolls',
  version: 1,
  tables: [RollRow, LuckRow],
  migrations: [RollSpeakers1700000006518],
  reports: [rollsReport, diceReport],

  async project(batch) {
    const added: Added = { table: new Tallies(), gm: new Tallies() };
    for (const { entry, replaced, restored, revealed } of batch.entries) {
      addRolls(batch, entry, added);
      for (const seq of replaced) batch.edit((writer) => countVoided(writer, seq, entry.seq, 1, added));
      for (const seq of restored) batch.edit((writer) => countVoided(writer, seq, entry.seq, -1, added));
      for (const range of revealed) {
        const voided = await voidedIn(batch, range, entry.seq);
        batch.edit((writer) => countRevealed(writer, range, entry.seq, voided, added));
      }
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
    batch.add(RollRow, {
      seq,
      n,
      character,
      name,
      kind,
      count,
      sides,
      total,
      expected,
      source,
      speaker: speakerOf(body) ?? null,
    });
    if (total === null) return;
    const group = { actor: rollerOf(body), source, kind, sides, rolls: 1, voided: 0, dice: count, total };
    added.gm.add(group);
    if (!body.secret) added.table.add(group);
  });
}

const rollsOf = (visible: VisibleRows, { projection }: ProjectionWriter): Query =>
  visible.everywhere(RollRow).andWhere('p.id = :projection', { projection });

/** Entry `by` replaces entry `seq` (1) or brings it back (-1). Voided rolls still count, and are also counted apart. */
async function countVoided(
  writer: ProjectionWriter,
  seq: number,
  by: number,
  sign: 1 | -1,
  added: Added,
): Promise<void> {
  for (const audience of EACH_AUDIENCE) {
    const visible = new VisibleRows(writer.manager, AUDIENCES[audience]);
    const voided = rollsOf(visible, writer).andWhere('r.seq = :seq', { seq });
    for (const group of await grouped(visible.seenBefore(voided, by)).getRawMany<RollGroup>())
      added[audience].add({ ...group, voided: sign * group.rolls, rolls: 0, dice: 0, total: 0 });
  }
}

/** Those of a range that stood replaced at entry `asOf`. The timeline's rows cannot say: they may be far ahead. */
async function voidedIn({ sources, range }: Batch, { after, upTo }: Range, asOf: number): Promise<number[]> {
  const { history } = sources;
  const replaced = replacedAfter(await history.corrections(after, asOf));
  return [...replaced.keys()].filter((seq) => seq > after && seq <= upTo);
}

/** Entry `by` reveals some rolls, which the table counts from then on. */
async function countRevealed(
  writer: ProjectionWriter,
  range: Range,
  by: number,
  voided: readonly number[],
  added: Added,
): Promise<void> {
  const revealed = rollsOf(new VisibleRows(writer.manager, AUDIENCES.table), writer)
    .andWhere('r.seq > :after AND r.seq <= :upTo', range)
    .andWhere('e.revealed_by = :by', { by });
  const isVoided = voided.length > 0 ? `r.seq IN (${voided.join(', ')})` : 'false';
  for (const group of await grouped(revealed, isVoided).getRawMany<RollGroup>()) added.table.add(group);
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
