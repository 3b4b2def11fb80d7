import { PrimaryColumn } from 'typeorm';
import type { Audience } from '#campaign';
import { ProjectedRow, type Visibility } from '../schema/rows.js';
import { AUDIENCES, VisibleRows } from '../visibility/visible-rows.js';
import type { Batch } from './batch.js';
import type { EntryContext, Range } from './entry-context.js';
import type { ProjectionWriter } from './writer.js';

/** A correction or a reveal sums this many entries again, however long their session is. */
const BLOCK = 256;

/** Sums over one block of entries, as the table or a GM may count them. A report adds the blocks up. */
export abstract class BlockRow extends ProjectedRow {
  static override readonly visibility: Visibility = 'by-audience';
  @PrimaryColumn('integer') block!: number;
  @PrimaryColumn('text') audience!: Audience;
  /** 0 between sessions. */
  @PrimaryColumn('integer') session!: number;
}

/** How an SQL table of `BlockRow`s is filled. Its SQL is on the entry `e` and on what it joins. */
export interface BlockTally {
  table: string;
  join?: string;
  /** The columns of its key, beside those of `BlockRow`. */
  by: Record<string, string>;
  sums: Record<string, string>;
  /** Set if a voided entry counts like any other, so that a correction changes no sum. */
  countsVoided?: true;
}

/** Gives a model's `project` for a tally. It reads the timeline's rows as they are now, so those may be far ahead. */
export function projectTally(tally: BlockTally): (batch: Batch) => Promise<void> {
  let statements: string[] | undefined;
  const add = async (writer: ProjectionWriter, { after, upTo }: Range): Promise<void> => {
    statements ??= Object.values(AUDIENCES).map((reader) =>
      addition(tally, reader.audience, new VisibleRows(writer.manager, reader).entries),
    );
    for (const sql of statements) await writer.run(sql, after, upTo);
  };
  const sumAgain = async (writer: ProjectionWriter, blocks: Iterable<number>, upTo: number): Promise<void> => {
    for (const block of blocks) {
      await writer.run(`DELETE FROM ${tally.table} WHERE projection = ? AND block = ?`, block);
      await add(writer, { after: block * BLOCK - 1, upTo: Math.min((block + 1) * BLOCK - 1, upTo) });
    }
  };
  const blocksReplacedBy = ({ replaced, restored }: EntryContext): number[] =>
    tally.countsVoided ? [] : [...new Set([...replaced, ...restored].map(blockOf))];
  return async (batch) => {
    const { entries, range, longRevision } = batch;
    const changed = entries.flatMap(blocksMovedBy);
    if (longRevision) {
      const sumEarlier = (writer: ProjectionWriter, blocks: readonly number[]): Promise<void> =>
        sumAgain(writer, blocks, range.after);
      for (const revealed of longRevision.revealed)
        await batch.editRevealed(longRevision, revealed, (writer, some) => sumEarlier(writer, blocksIn(some)));
      await batch.editReplaced(longRevision, blocksReplacedBy(longRevision), sumEarlier);
    } else changed.push(...entries.flatMap((each) => [...blocksReplacedBy(each), ...each.revealed.flatMap(blocksIn)]));
    batch.edit(async (writer) => {
      await add(writer, range);
      await sumAgain(writer, new Set(changed), range.upTo);
    });
  };
}

function addition({ table, join = '', by, sums }: BlockTally, audience: Audience, entries: string): string {
  const key = { projection: 'e.projection', block: `e.seq / ${BLOCK}`, session: 'coalesce(e.session, 0)', ...by };
  const [keyNames, keySql] = [Object.keys(key).join(', '), Object.values(key).join(', ')];
  const totals = Object.values(sums).map((sql) => `sum(${sql})`);
  const increments = Object.keys(sums).map((name) => `${name} = ${table}.${name} + excluded.${name}`);
  return `INSERT INTO ${table} (audience, ${keyNames}, ${Object.keys(sums).join(', ')})
    SELECT '${audience}', ${keySql}, ${totals.join(', ')} FROM ${entries} e ${join}
    WHERE e.projection = ? AND e.seq > ? AND e.seq <= ? GROUP BY ${keySql}
    ON CONFLICT (audience, ${keyNames}) DO UPDATE SET ${increments.join(', ')}`;
}

const blockOf = (seq: number): number => Math.floor(seq / BLOCK);

function blocksIn({ after, upTo }: Range): number[] {
  const first = blockOf(after + 1);
  return Array.from({ length: Math.max(0, blockOf(upTo) - first + 1) }, (_, at) => first + at);
}

/** Those with an earlier entry that this one moves to another session. */
function blocksMovedBy({ entry, transition }: EntryContext): number[] {
  const { replaces } = entry.body;
  if (!replaces || transition.before.session?.number === transition.after.session?.number) return [];
  const first = replaces.reduce((least, { place }) => Math.min(least, place), entry.seq);
  return blocksIn({ after: first - 1, upTo: entry.seq });
}
