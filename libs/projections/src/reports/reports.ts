import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { ReportRow } from '#api';
import { memberNames, type Reader } from '#campaign';
import { ID_PATTERN, malformed } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import { type Database, MemberStore } from '#store-sql';
import { LIVE } from '../schema/schema.js';
import { luckOf } from './chance.js';
import { type ColumnType, columnsOf, type Definition, type ReportName, selectOf } from './definition.js';
import { REPORTS } from './definitions.js';
import { type Pile, pilesWhere, Tallies } from './tally.js';

export interface ReportFilter {
  session?: number;
  character?: string;
  /** Only rows of entries after this seq. */
  after?: number;
}

export interface ReportPaging {
  limit: number;
  /** Where the page before ended, which may be in the middle of an entry's rows. */
  cursor?: string;
}

export interface ReportPage {
  items: ReportRow[];
  cursor?: string;
}

type Key = (string | number)[];
type Keyed = { row: ReportRow; key: Key };

const ROWS_A_READ = 1000;

export function reportColumns(name: ReportName): [name: string, type: ColumnType][] {
  return Object.entries(columnsOf(REPORTS[name](false))).map(([column, [type]]) => [column, type]);
}

/** The nine reports, in the reader's view. Wait for `Projector.caughtUp` first. */
export class Reports {
  constructor(private readonly database: Database) {}

  async page(
    campaign: OpenCampaign,
    reader: Reader,
    name: ReportName,
    query: ReportFilter & ReportPaging,
  ): Promise<ReportPage> {
    const definition = REPORTS[name](reader.isGm);
    const from = query.cursor === undefined ? undefined : readCursor(definition, query.cursor);
    const conditions = conditionsOf(definition, query);
    const found =
      name === 'dice' && conditions.length > 0
        ? await this.diceAmong(campaign, reader, conditions, from)
        : await this.select(campaign, definition, conditions, from, query.limit + 1);
    const page = found.slice(0, query.limit);
    return {
      items: page.map(({ row }) => row),
      cursor: found.length > page.length ? page.at(-1)!.key.join('.') : undefined,
    };
  }

  /** A whole report, some rows at a time. The database is free between them. */
  async *pages(
    campaign: OpenCampaign,
    reader: Reader,
    name: ReportName,
    filter: ReportFilter,
  ): AsyncGenerator<ReportRow[]> {
    let cursor: string | undefined;
    do {
      const page = await this.page(campaign, reader, name, { ...filter, cursor, limit: ROWS_A_READ });
      yield page.items;
      cursor = page.cursor;
      await yieldToOthers();
    } while (cursor !== undefined);
  }

  private async select(
    { stream }: OpenCampaign,
    definition: Definition,
    conditions: readonly Condition[],
    from: Key | undefined,
    limit: number,
  ): Promise<Keyed[]> {
    const columns = Object.entries(columnsOf(definition));
    const key = definition.key.map(([, sql]) => sql);
    const all: Condition[] = [[`p.id = ${LIVE}`, stream], ...conditions];
    // The first part alone is what an index can start from when the key spans two tables.
    if (from) all.push([`${key[0]} >= ?`, from[0]], [`(${key.join()}) > (${key.map(() => '?').join()})`, ...from]);
    const selected = [
      ...columns.map(([name, [, sql]]) => `${sql} AS "${name}"`),
      ...key.map((sql, at) => `${sql} AS key${at}`),
    ];
    const rows = await this.database.query<ReportRow>(
      `${selectOf(
        definition,
        selected,
        all.map(([sql]) => sql),
      )} ORDER BY ${key.join()} LIMIT ?`,
      [...all.flatMap(([, ...values]) => values), limit],
    );
    return rows.map((found) => {
      const row: ReportRow = {};
      for (const [name, [type]] of columns) row[name] = type === 'flag' ? Boolean(found[name]) : found[name]!;
      return { row, key: key.map((_, at) => found[`key${at}`] as Key[number]) };
    });
  }

  /** Luck is kept for all of an actor's rolls, so that of only some is worked out when it is asked for. */
  private async diceAmong(
    { id, stream }: OpenCampaign,
    reader: Reader,
    conditions: readonly Condition[],
    from: Key = [],
  ): Promise<Keyed[]> {
    const where = [
      `r.projection = ${LIVE}`,
      ...conditions.map(([sql]) => sql),
      ...(reader.isGm ? [] : ['e.hidden = 0']),
    ];
    const values = [stream, ...conditions.flatMap(([, ...each]) => each)];
    const tallies = new Tallies();
    for (const pile of await this.database.query<Pile>(pilesWhere(where.join(' AND ')), values)) tallies.add(pile);
    const nameOf = memberNames(await new MemberStore(this.database).list(stream), 'en');
    const rows = tallies.all.map(({ actor, source, rolls, total, voided, handful }) => {
      const { expected, zScore, pValue } = luckOf(handful, total);
      const luck = { expected, z_score: zScore, p_value: pValue, voided_rolls: voided };
      const row = { campaign: id, actor: nameOf(actor), actor_id: actor, source, rolls, total, ...luck };
      return { row, key: [actor, source] };
    });
    return rows
      .filter(({ key }) => key.join(' ') > from.join(' '))
      .sort((a, b) => (a.key.join(' ') < b.key.join(' ') ? -1 : 1));
  }
}

type Condition = [sql: string, ...values: unknown[]];

function conditionsOf({ filters }: Definition, { session, character, after }: ReportFilter): Condition[] {
  const conditions: Condition[] = [
    [`${filters.session} = ?`, session],
    [filters.character, character],
    [`${filters.seq} > ?`, after],
  ];
  return conditions.filter(([, value]) => value !== undefined);
}

function readCursor({ key }: Definition, cursor: string): Key {
  const parts = cursor.split('.');
  const fits = key.every(([type], at) => (type === 'text' ? ID_PATTERN : /^\d{1,9}$/).test(parts[at] ?? ''));
  if (fits && parts.length === key.length)
    return parts.map((part, at) => (key[at]![0] === 'text' ? part : Number(part)));
  malformed('cursor', {
    en: 'cursor must be as the next of this report’s previous page gave it.',
    it: 'cursor deve essere quello dato dal campo next della pagina precedente di questo resoconto.',
  });
}
