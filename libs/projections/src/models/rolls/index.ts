import { type Audience, replacedAfter, rollerOf, speakerOf } from '#campaign';
import type { Entry } from '#ledger';
import type { Batch } from '../../projecting/batch.js';
import type { Range } from '../../projecting/entry-context.js';
import type { ProjectionWriter } from '../../projecting/writer.js';
import type { ReadModel } from '../../read-model.js';
import { AUDIENCES, type Query, VisibleRows } from '../../visibility/visible-rows.js';
import { fairDie, type Handful, type Luck } from './chance.js';
import { characterLuckReport, projectCharacterLuck, sessionLuckReport } from './character-luck.js';
import { FaceCounts, saveFaces, type ThrowRow, throwsAmong } from './faces.js';
import { FacesAndLuck1700000006103 } from './migration.js';
import { diceReport, facesReport, rollsReport } from './reports.js';
import { CharacterLuckRow, FaceRow, LuckRow, RollRow } from './rows.js';
import { RollSpeakers1700000006518 } from './speakers-migration.js';
import { addTo, grouped, luckIn, type RollGroup, Tallies } from './tally.js';

/** What a batch adds to each audience's running totals. */
type Added = Record<Audience, { luck: Tallies; faces: FaceCounts }>;

const nothing = (): Added[Audience] => ({ luck: new Tallies(), faces: new FaceCounts() });

const EACH_AUDIENCE = Object.keys(AUDIENCES) as Audience[];

/** Every roll ever made, and running totals of luck and of faces as the table and as a GM may count them. */
export const rolls: ReadModel = {
  name: 'rolls',
  version: 2,
  tables: [RollRow, LuckRow, FaceRow, CharacterLuckRow],
  migrations: [FacesAndLuck1700000006103, RollSpeakers1700000006518],
  reports: [rollsReport, diceReport, characterLuckReport, sessionLuckReport, facesReport],

  async project(batch) {
    const added: Added = { table: nothing(), gm: nothing() };
    for (const context of batch.entries) {
      const { entry, replaced, restored, revealed } = context;
      addRolls(batch, entry, added);
      if (replaced.length > 0) batch.edit((writer) => countVoided(writer, replaced, entry.seq, 1, added));
      if (restored.length > 0) batch.edit((writer) => countVoided(writer, restored, entry.seq, -1, added));
      for (const range of revealed) {
        const voided = await voidedIn(batch, range, entry.seq);
        await batch.editRevealed(context, range, (writer, some) =>
          countRevealed(writer, some, entry.seq, voided, added),
        );
      }
    }
    batch.edit((writer) => saveLuck(writer, added));
    for (const audience of EACH_AUDIENCE) batch.edit((writer) => saveFaces(writer, audience, added[audience].faces));
    await projectCharacterLuck(batch);
  },
};

function addRolls(batch: Batch, { seq, body }: Entry, added: Added): void {
  body.rolls.forEach((roll, n) => {
    const { character = null, name, kind, sides, total, source } = roll;
    // A rerolled face was thrown too, and leaving it out would make the reroll look like luck.
    const count = roll.scoring?.reroll ? roll.faces.length : roll.count;
    const die = total === null ? null : fairDie(kind, sides);
    const [expected, variance] = [die && count * die.mean, die && count * die.variance];
    const faces = die ? roll.faces.join(' ') : '';
    const [speaker, actor] = [speakerOf(body) ?? null, rollerOf(body)];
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
      variance,
      source,
      speaker,
      faces,
    });
    if (total === null) return;
    for (const totals of body.secret ? [added.gm] : [added.gm, added.table]) {
      totals.luck.add({ actor, source, kind, sides, rolls: 1, voided: 0, dice: count, total });
      totals.faces.add({ character: character ?? '', actor, source, sides }, roll.faces as number[]);
    }
  });
}

const rollsOf = (visible: VisibleRows, { projection }: ProjectionWriter): Query =>
  visible.everywhere(RollRow).andWhere('p.id = :projection', { projection });

/** Entry `by` replaces these entries (1) or brings them back (-1). Voided rolls still count, and are also counted apart. */
async function countVoided(
  writer: ProjectionWriter,
  seqs: readonly number[],
  by: number,
  sign: 1 | -1,
  added: Added,
): Promise<void> {
  for (const audience of EACH_AUDIENCE) {
    const visible = new VisibleRows(writer.manager, AUDIENCES[audience]);
    const voided = rollsOf(visible, writer).andWhere(`r.seq IN (${seqs.join(', ')})`);
    for (const group of await grouped(visible.seenBefore(voided, by)).getRawMany<RollGroup>())
      added[audience].luck.add({ ...group, voided: sign * group.rolls, rolls: 0, dice: 0, total: 0 });
  }
}

/** Those of a range that stood replaced at entry `asOf`. The timeline's rows cannot say: they may be far ahead. */
async function voidedIn({ sources }: Batch, { after, upTo }: Range, asOf: number): Promise<number[]> {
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
  added.table.faces.addRows(await throwsAmong(revealed.clone()).getRawMany<ThrowRow>());
  for (const group of await grouped(revealed, isVoided).getRawMany<RollGroup>()) added.table.luck.add(group);
}

const TAKE_LUCK = `DELETE FROM projected_luck WHERE projection = ? AND audience = ? AND actor = ? AND source = ?
  RETURNING dice, rolls, voided, total, expected, variance`;

async function saveLuck(writer: ProjectionWriter, added: Added): Promise<void> {
  // A roller with no secret roll has the same luck for both audiences.
  const known = new Map<string, Luck>();
  for (const audience of EACH_AUDIENCE) {
    for (const tally of added[audience].luck.all) {
      const [earlier] = await writer.run<LuckRow>(TAKE_LUCK, audience, tally.actor, tally.source);
      if (earlier) addTo(tally, { ...earlier, handful: JSON.parse(earlier.dice) as Handful | null });
      const dice = JSON.stringify(tally.handful);
      const key = `${dice} ${tally.total} ${tally.expected} ${tally.variance}`;
      const luck = known.get(key) ?? luckIn(tally);
      known.set(key, luck);
      await writer.insert(LuckRow, [{ audience, ...tally, dice, ...luck }]);
    }
  }
}
