import type { ReportRow } from '#api';
import type { Reader } from '#campaign';
import { giveWay } from '#ledger';
import type { OpenCampaign } from '#scribe';
import type { Database } from '#store-sql';
import { VisibleRows } from '../visibility/visible-rows.js';
import { REPORT_NAMES, reportColumns, type ReportName, reportOf } from './catalogue.js';
import { compareKeys, cursorOf, readCursor } from './cursor.js';
import { type LocalTimes, withLocalTimes } from './local-times.js';
import {
  filtered,
  type Key,
  type KeyedRow,
  meets,
  orderOf,
  type Report,
  type ReportFilter,
  type ReportRequest,
  selected,
} from './report.js';
import { revisionOf } from './revision.js';
import { workbookOf } from './workbook.js';

export interface ReportPaging {
  limit: number;
  /** Where the page before ended, which may be in the middle of an entry's rows. */
  cursor?: string;
}

export interface ReportPage {
  items: ReportRow[];
  cursor?: string;
}

const ROWS_A_READ = 500;
const ENTRIES_A_STRETCH = 4000;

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
    const request = { database, campaign, visible: new VisibleRows(database, reader), filter: query };
    const found =
      (await recounted(report, request))?.filter(({ key }) => !from || compareKeys(key, from) > 0) ??
      (await readInStretches(report, request, query.limit + 1, from));
    const page = found.slice(0, query.limit);
    return {
      items: page.map(({ row }) => row),
      cursor: found.length > page.length ? cursorOf(page.at(-1)!.key) : undefined,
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
      await giveWay();
      const page = await this.page(campaign, reader, name, { ...filter, cursor, limit: ROWS_A_READ });
      yield page.items;
      cursor = page.cursor;
    } while (cursor !== undefined);
  }

  /** The same, with its times in the campaign's zone and in a form that spreadsheets read. */
  localPages(
    campaign: OpenCampaign,
    reader: Reader,
    name: ReportName,
    filter: ReportFilter,
    form?: LocalTimes,
  ): AsyncGenerator<ReportRow[]> {
    return withLocalTimes(
      name,
      this.pages(campaign, reader, name, filter),
      campaign.history.state.campaign.timeZone,
      form,
    );
  }

  /** An .xlsx file with every report on a sheet of its own. */
  workbook(campaign: OpenCampaign, reader: Reader, filter: ReportFilter): AsyncGenerator<Buffer> {
    const pagesOf = (name: ReportName): AsyncIterable<ReportRow[]> => this.localPages(campaign, reader, name, filter);
    return workbookOf(REPORT_NAMES.map((name) => ({ name, columns: reportColumns(name), pages: pagesOf(name) })));
  }

  /** While it stays the same, so does every report. */
  async revision({ stream }: OpenCampaign, reader: Reader): Promise<string> {
    return `${reader.audience} ${await revisionOf(this.database, new VisibleRows(this.database, reader), stream)}`;
  }
}

async function recounted({ filters, recount }: Report, request: ReportRequest): Promise<KeyedRow[] | undefined> {
  if (!recount || meets(filters, request.filter)) return undefined;
  return (await recount(request)).sort((one, other) => compareKeys(one.key, other.key));
}

/** No index finds one character's rows among the entries', so those are searched a stretch at a time, between other work. */
async function readInStretches(report: Report, request: ReportRequest, limit: number, from?: Key): Promise<KeyedRow[]> {
  const { campaign, filter } = request;
  const isInOrderOfEntries = report.filters.seq === 'r.seq' && report.key[0]![1] === 'r.seq';
  if (filter.character === undefined || filter.session !== undefined || !isInOrderOfEntries)
    return readRows(report, request, limit, from);
  const rows: KeyedRow[] = [];
  for (let after = Math.max(filter.after ?? 0, Number(from?.[0] ?? 1) - 1); ; after += ENTRIES_A_STRETCH) {
    const upTo = after + ENTRIES_A_STRETCH;
    const stretch = { ...request, filter: { ...filter, after } };
    rows.push(
      ...(await readRows(report, stretch, limit - rows.length, Number(from?.[0]) > after ? from : undefined, upTo)),
    );
    if (rows.length === limit || upTo >= campaign.history.seq) return rows;
    await giveWay();
  }
}

/** The rows after the key `from`, and of entries no later than `upTo`. */
async function readRows(
  report: Report,
  request: ReportRequest,
  limit: number,
  from?: Key,
  upTo?: number,
): Promise<KeyedRow[]> {
  const { database, campaign, visible, filter } = request;
  const query = selected(visible.of(campaign.stream, report.table), visible, report).limit(limit);
  filtered(query, visible, report.filters, filter);
  if (upTo) query.andWhere('r.seq <= :upTo', { upTo });
  const key = report.key.map(([, sql]) => sql);
  key.forEach((sql, at) => query.addSelect(`(${sql})`, `key${at}`));
  for (const sql of orderOf(report)) query.addOrderBy(sql);
  if (from) {
    query.andWhere(`(${key.join(', ')}) > (:...from)`, { from });
    // When the key spans several tables, its beginnings are what an index can start from, or a join be spared by.
    for (let parts = 1; parts < key.length; parts++)
      query.andWhere(`(${key.slice(0, parts).join(', ')}) >= (:...from${parts})`, {
        [`from${parts}`]: from.slice(0, parts),
      });
  }
  const columns = reportColumns(report.name);
  return (await database.select<ReportRow>(query)).map((found) => {
    const row: ReportRow = {};
    for (const [name, type] of columns) row[name] = type === 'flag' ? Boolean(found[name]) : found[name]!;
    return { row, key: key.map((_, at) => found[`key${at}`] as Key[number]) };
  });
}
