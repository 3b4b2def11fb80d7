import { Readable } from 'node:stream';
import { StreamableFile } from '@nestjs/common';
import type { QueryBus } from '@nestjs/cqrs';
import type { MemberReportQuery, Page, ReportRow } from '#api';
import { csvOf, reportColumns, type ReportName } from '#projections';
import type { Caller } from '../access/caller.js';
import { nextPage } from '../http/request.js';
import { GetReportPage, GetWholeReport } from './reports.handlers.js';

export type ReportAnswer = Page<ReportRow> | StreamableFile;

export interface ReportRequest {
  caller: Caller;
  campaign: string;
  name: ReportName;
  query: MemberReportQuery;
}

async function csvFor(queries: QueryBus, { caller, campaign, name, query }: ReportRequest): Promise<Readable> {
  const pages = await queries.execute(new GetWholeReport(caller, campaign, { ...query, name }));
  const columns = reportColumns(name).map(([column]) => column);
  return Readable.from(csvOf(columns, pages, query), { objectMode: false });
}

/** A page whose `next` is at `path`, or the whole report as a file. */
export async function answerReport(queries: QueryBus, request: ReportRequest, path: string): Promise<ReportAnswer> {
  const { caller, campaign, name, query } = request;
  if (query.format === 'csv') {
    const disposition = `attachment; filename="${campaign}-${name}.csv"`;
    return new StreamableFile(await csvFor(queries, request), { type: 'text/csv; charset=utf-8', disposition });
  }
  const { items, cursor } = await queries.execute(new GetReportPage(caller, campaign, { ...query, name }));
  return { items, next: cursor === undefined ? null : nextPage(path, { ...query, cursor }) };
}
