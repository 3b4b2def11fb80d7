import { setImmediate as yieldToOthers } from 'node:timers/promises';
import type { ReportRow } from '#api';
import type { Reader } from '#campaign';
import { ID_PATTERN, malformed } from '#ruleset';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { msg } from '../locales/index.js';
import { VisibleRows } from '../visibility/visible-rows.js';
import { reportColumns, type ReportName, reportOf } from './catalogue.js';
import {
  filtered,
  type Key,
  type KeyedRow,
  type Report,
  type ReportFilter,
  type ReportRequest,
  selected,
} from './report.js';

export interface ReportPaging {
  limit: number;
  /** Where the page before ended, which may be in the middle of an entry's rows. */
  cursor?: string;
}

export interface ReportPage {
  items: ReportRow[];
  cursor?: string;
}

const ROWS_A_READ = 1000;

/** The reports, in the reader's view. Wait for `Projector.caughtUp` first. */
export class Reports {
  constructor(private readonly database: Database) {}

  async page(
    campaign: OpenCampaign,
    reader: Reader,
    name: ReportName,
    query: ReportFilter & ReportPaging,
  ): Promise<ReportPage> {
    const { database } = this;
    const report = reportOf(name);
    const from = query.cursor === undefined ? undefined : readCursor(report, query.cursor);
    const request = { database, campaign, visible: new VisibleRows(database, reader), filter: query, from };
    const hasFilter = [query.session, query.character, query.after].some((value) => value !== undefined);
    const found =
      typeof report.filters === 'function' && hasFilter
        ? await report.filters(request)
        : await readRows(report, request, query.limit + 1);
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
}

async function readRows(report: Report, request: ReportRequest, limit: number): Promise<KeyedRow[]> {
  const { database, campaign, visible, filter, from } = request;
  const query = selected(visible.of(campaign.stream, report.table), visible, report).limit(limit);
  if (typeof report.filters !== 'function') filtered(query, visible, report.filters, filter);
  const key = report.key.map(([, sql]) => sql);
  key.forEach((sql, at) => query.addSelect(`(${sql})`, `key${at}`).addOrderBy(sql));
  if (from) {
    // The first part alone is what an index can start from when the key spans two tables.
    query.andWhere(`${key[0]} >= :first`, { first: from[0] }).andWhere(`(${key.join(', ')}) > (:...from)`, { from });
  }
  const columns = reportColumns(report.name);
  return (await database.select<ReportRow>(query)).map((found) => {
    const row: ReportRow = {};
    for (const [name, type] of columns) row[name] = type === 'flag' ? Boolean(found[name]) : found[name]!;
    return { row, key: key.map((_, at) => found[`key${at}`] as Key[number]) };
  });
}

function readCursor({ key }: Report, cursor: string): Key {
  const parts = cursor.split('.');
  const fits = key.every(([type], at) => (type === 'text' ? ID_PATTERN : /^\d{1,9}$/).test(parts[at] ?? ''));
  if (fits && parts.length === key.length)
    return parts.map((part, at) => (key[at]![0] === 'text' ? part : Number(part)));
  malformed('cursor', msg('cursor must be as the next of this report’s previous page gave it.'));
}
