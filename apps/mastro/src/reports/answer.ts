import { StreamableFile } from '@nestjs/common';
import type { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { type MemberReportQuery, type Page, type ReportRow, type WorkbookQuery, XLSX } from '#api';
import { csvOf, reportColumns, type ReportName } from '#projections';
import type { Caller } from '../access/caller.js';
import { nextPage } from '../http/request.js';
import { isUnchanged, taggedFile, tagOf } from './entity-tag.js';
import { GetReportPage, GetReportsRevision, GetWholeReport, GetWorkbook } from './reports.handlers.js';

export type ReportAnswer = Page<ReportRow> | StreamableFile;

interface Asked<Query> {
  reply: FastifyReply;
  caller: Caller;
  campaign: string;
  query: Query;
}

export interface ReportRequest extends Asked<MemberReportQuery> {
  name: ReportName;
}

async function answerFile(
  queries: QueryBus,
  { reply, caller, campaign, query }: Asked<WorkbookQuery>,
  { file, type }: { file: string; type: string },
  chunks: AsyncGenerator<string | Buffer>,
): Promise<StreamableFile> {
  // It is read before any row, so a file is never older than its tag says.
  const revision = await queries.execute(new GetReportsRevision(caller, campaign, query));
  const bytes = await taggedFile(reply, JSON.stringify([revision, file, query]), chunks);
  return new StreamableFile(bytes, { type, disposition: `attachment; filename="${campaign}-${file}"` });
}

/** A page whose `next` is at `path`, or the whole report as a file. */
export async function answerReport(queries: QueryBus, request: ReportRequest, path: string): Promise<ReportAnswer> {
  const { reply, caller, campaign, name, query } = request;
  if (query.format === 'csv') {
    const pages = await queries.execute(new GetWholeReport(caller, campaign, { ...query, name }));
    const columns = reportColumns(name).map(([column]) => column);
    const type = 'text/csv; charset=utf-8';
    return answerFile(queries, request, { file: `${name}.csv`, type }, csvOf(columns, pages, query));
  }
  const { items, cursor } = await queries.execute(new GetReportPage(caller, campaign, { ...query, name }));
  const page = { items, next: cursor === undefined ? null : nextPage(path, { ...query, cursor }) };
  return isUnchanged(reply, tagOf(JSON.stringify(page))) ? new StreamableFile(Buffer.alloc(0)) : page;
}

export async function answerWorkbook(queries: QueryBus, request: Asked<WorkbookQuery>): Promise<StreamableFile> {
  const workbook = await queries.execute(new GetWorkbook(request.caller, request.campaign, request.query));
  return answerFile(queries, request, { file: 'reports.xlsx', type: XLSX }, workbook);
}
