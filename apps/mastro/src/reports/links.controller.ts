import { Controller, Delete, Get, Header, Ip, Param, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiHeader, ApiParam } from '@nestjs/swagger';
import type { List, ReportLink } from '#api';
import { Reader } from '#campaign';
import { REPORT_NAMES } from '#projections';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { Throttle } from '../access/throttle.js';
import { IdempotencyKey, JsonBody, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { choice, itemsOf, pageOf, ref } from '../openapi/schema-parts.js';
import { answerReport, type ReportAnswer } from './answer.js';
import { AddLink, FindLink, ListLinks, NewLink, noSuchLink, RevokeLink } from './links.handlers.js';
import { ReportQuery } from './queries.js';
import { reportNamed } from './reports.handlers.js';

const LINKS = 'v1/campaigns/:campaign/report-links';

/** Links for programs that cannot send a header, such as spreadsheets. One reads the table's reports and nothing else. */
@Controller()
export class LinksController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly throttle: Throttle,
  ) {}

  @Get(LINKS)
  @Route({ access: 'gm', summary: 'The report links', answer: itemsOf(ref('ReportLink')) })
  async list(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<ReportLink>> {
    return { items: await this.queries.execute(new ListLinks(caller, campaign)) };
  }

  @Post(LINKS)
  @Route({
    access: 'gm',
    summary: 'Make a link that reads the table’s reports; its path is shown this once',
    status: 201,
    body: NewLink,
    answer: ref('ReportLink'),
  })
  @ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: 'A retry gives the same link, with a fresh path.',
  })
  add(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<ReportLink> {
    return this.commands.execute(new AddLink({ caller, campaign, body: check(NewLink, body), idempotencyKey }));
  }

  @Delete(`${LINKS}/:id`)
  @Route({ access: 'gm', summary: 'Revoke a report link', status: 204 })
  revoke(@Who() caller: Caller, @Param('campaign') campaign: string, @Param('id') id: string): Promise<void> {
    return this.commands.execute(new RevokeLink(caller, campaign, id));
  }

  @Get('links/:token/:file')
  @Header('cache-control', 'no-store')
  @Route({
    access: 'anyone',
    summary: 'One of the table’s reports, through a report link',
    query: ReportQuery,
    answer: pageOf(ref('ReportRow')),
    produces: ['text/csv'],
  })
  @ApiParam({ name: 'file', schema: choice(...REPORT_NAMES.flatMap((name) => [`${name}.csv`, `${name}.json`])) })
  async read(
    @Param('token') token: string,
    @Param('file') file: string,
    @QueryOf(ReportQuery) query: ReportQuery,
    @Ip() address: string,
  ): Promise<ReportAnswer> {
    const link = await this.queries.execute(new FindLink(token));
    if (!link) {
      await this.throttle.afterWrongToken(address);
      throw noSuchLink();
    }
    const { id, stream, campaign } = link;
    await this.throttle.admit(`${stream}/${id}`, true);
    const caller: Caller = { id, stream, name: '', role: 'viewer', reader: new Reader('viewer') };
    const name = reportNamed(file.replace(/\.(csv|json)$/, ''));
    const format = file.endsWith('.csv') ? 'csv' : undefined;
    return answerReport(
      this.queries,
      { caller, campaign, name, query: { ...query, format } },
      `/links/${token}/${file}`,
    );
  }
}
