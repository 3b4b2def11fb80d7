import { Controller, Header, Ip, Param, Res } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { FastifyReply } from 'fastify';
import { type List, NewLink, type ReportLink, ReportQuery } from '#api';
import { Reader } from '#campaign';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Throttle } from '../access/throttle.js';
import { IdempotencyKey, JsonBody, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { answerReport, answerWorkbook, type ReportAnswer } from '../reports/answer.js';
import { reportNamed } from '../reports/reports.handlers.js';
import { AddLink, FindLink, ListLinks, noSuchLink, RevokeLink } from './report-links.handlers.js';

/** Links for programs that cannot send a header, such as spreadsheets. One reads the table's reports and nothing else. */
@Controller()
export class ReportLinksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly throttle: Throttle,
  ) {}

  @Route('GET /v1/campaigns/{campaign}/report-links')
  async list(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<ReportLink>> {
    return { items: await this.queries.execute(new ListLinks(caller, campaign)) };
  }

  @Route('POST /v1/campaigns/{campaign}/report-links')
  add(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<ReportLink> {
    return this.commands.execute(new AddLink({ caller, campaign, body: check(NewLink, body), idempotencyKey }));
  }

  @Route('DELETE /v1/campaigns/{campaign}/report-links/{id}')
  revoke(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new RevokeLink(caller, campaign, id));
  }

  // A browser may keep an answer, but must ask each time whether it still holds, so a revoked link stops at once.
  @Header('cache-control', 'private, no-cache')
  @Route('GET /links/{token}/{file}')
  async read(
    @Param('token') token: string,
    @Param('file') file: string,
    @QueryOf(ReportQuery) query: ReportQuery,
    @Ip() address: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReportAnswer> {
    const link = await this.queries.execute(new FindLink(token));
    if (!link) {
      await this.throttle.afterWrongToken(address);
      throw noSuchLink();
    }
    const { id, stream, campaign } = link;
    await this.throttle.admit(`${stream}/${id}`, true);
    const caller: Caller = { id, stream, name: '', role: 'viewer', reader: Reader.table() };
    if (file === 'reports.xlsx') return answerWorkbook(this.queries, { reply, caller, campaign, query });
    const name = reportNamed(file.replace(/\.(csv|json)$/, ''));
    const format = file.endsWith('.csv') ? 'csv' : undefined;
    return answerReport(
      this.queries,
      { reply, caller, campaign, name, query: { ...query, format } },
      `/links/${token}/${file}`,
    );
  }
}
