import { Controller, Get, Param, StreamableFile } from '@nestjs/common';
import { QueryBus } from '@nestjs/cqrs';
import { ApiParam } from '@nestjs/swagger';
import type { Recap } from '#api';
import { REPORT_NAMES } from '#projections';
import type { Caller } from '../access/caller.js';
import { numberIn, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { choice, INTEGER, pageOf, ref } from '../openapi/schema-parts.js';
import { answerReport, type ReportAnswer } from './answer.js';
import { MemberReportQuery, RecapQuery } from './queries.js';
import { GetRecap, reportNamed } from './reports.handlers.js';

@Controller('v1/campaigns/:campaign')
export class ReportsController {
  constructor(private readonly queries: QueryBus) {}

  @Get('reports/:name')
  @Route({
    access: 'member',
    summary: 'A page of a report, or all of it as CSV',
    query: MemberReportQuery,
    answer: pageOf(ref('ReportRow')),
    produces: ['text/csv'],
  })
  @ApiParam({ name: 'name', schema: choice(...REPORT_NAMES) })
  report(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('name') name: string,
    @QueryOf(MemberReportQuery) query: MemberReportQuery,
  ): Promise<ReportAnswer> {
    const request = { caller, campaign, name: reportNamed(name), query };
    return answerReport(this.queries, request, `/v1/campaigns/${campaign}/reports/${name}`);
  }

  @Get('sessions/:number/recap')
  @Route({
    access: 'member',
    summary: 'What happened in a session, short enough for a chat',
    query: RecapQuery,
    answer: ref('Recap'),
    produces: ['text/markdown'],
  })
  @ApiParam({ name: 'number', schema: INTEGER })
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
