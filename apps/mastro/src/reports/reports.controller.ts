import { Controller, Param, Res, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { MemberReportQuery, type Recap, RecapQuery, WorkbookQuery } from '#api';
import type { Caller } from '../access/caller.js';
import { numberIn, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { answerReport, answerWorkbook, type ReportAnswer } from './answer.js';
import { GetRecap, reportNamed } from './reports.handlers.js';

@Controller()
export class ReportsController {
  constructor(private readonly queries: QueryBus) {}

  @Route('GET /v1/campaigns/{campaign}/reports/{name}')
  report(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('name') name: string,
    @QueryOf(MemberReportQuery) query: MemberReportQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReportAnswer> {
    const request = { reply, caller, campaign, name: reportNamed(name), query };
    return answerReport(this.queries, request, `/v1/campaigns/${campaign}/reports/${name}`);
  }

  @Route('GET /v1/campaigns/{campaign}/workbook')
  workbook(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @QueryOf(WorkbookQuery) query: WorkbookQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    return answerWorkbook(this.queries, { reply, caller, campaign, query });
  }

  @Route('GET /v1/campaigns/{campaign}/sessions/{number}/recap')
  async recap(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('number') number: string,
    @QueryOf(RecapQuery) query: RecapQuery,
  ): Promise<Recap | StreamableFile> {
    const recap = await this.queries.execute(new GetRecap(caller, campaign, { ...query, session: numberIn(number) }));
    if (query.format !== 'markdown') return recap;
    return new StreamableFile(Buffer.from(recap.markdown), { type: 'text/markdown; charset=utf-8' });
  }
}
