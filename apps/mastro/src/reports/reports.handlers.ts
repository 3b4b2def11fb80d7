import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import {
  type MemberReportQuery,
  PAGE_SIZE,
  type Recap,
  type RecapQuery,
  type ReportRow,
  type WorkbookQuery,
} from '#api';
import { ReadModels, MOST_SESSIONS, REPORT_NAMES, type ReportName, type ReportPage, Reports } from '#projections';
import { excerpt, malformed, Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { readerFor } from './queries.js';

export function reportNamed(name: string): ReportName {
  const known = REPORT_NAMES.find((each) => each === name);
  if (known) return known;
  throw new Refusal(
    'missing',
    'no-such-report',
    msg('There is no report {name}. The reports are {reportNames}.', {
      name: excerpt(name),
      reportNames: REPORT_NAMES.join(', '),
    }),
  );
}

type Params = MemberReportQuery & { name: ReportName };

export class GetReportPage extends CampaignQuery<ReportPage, Params> {}

/** Yields the rows a page at a time. */
export class GetWholeReport extends CampaignQuery<AsyncIterable<ReportRow[]>, Params> {}

@QueryHandler(GetReportPage)
export class GetReportPageHandler implements IQueryHandler<GetReportPage> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly reports: Reports,
  ) {}

  async execute({ caller, campaign: id, params }: GetReportPage): Promise<ReportPage> {
    const query = { ...params, limit: params.limit ?? PAGE_SIZE };
    const campaign = await this.campaigns.projected(id);
    return this.reports.page(campaign, readerFor(caller, params.view), params.name, query);
  }
}

@QueryHandler(GetWholeReport)
export class GetWholeReportHandler implements IQueryHandler<GetWholeReport> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly reports: Reports,
  ) {}

  async execute({ caller, campaign: id, params }: GetWholeReport): Promise<AsyncIterable<ReportRow[]>> {
    const campaign = await this.campaigns.projected(id);
    const [reader, { name, times = 'utc' }] = [readerFor(caller, params.view), params];
    return times === 'utc'
      ? this.reports.pages(campaign, reader, name, params)
      : this.reports.localPages(campaign, reader, name, params, times);
  }
}

/** Yields the bytes of an .xlsx file. */
export class GetWorkbook extends CampaignQuery<AsyncGenerator<Buffer>, WorkbookQuery> {}

@QueryHandler(GetWorkbook)
export class GetWorkbookHandler implements IQueryHandler<GetWorkbook> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly reports: Reports,
  ) {}

  async execute({ caller, campaign: id, params }: GetWorkbook): Promise<AsyncGenerator<Buffer>> {
    return this.reports.workbook(await this.campaigns.projected(id, caller), readerFor(caller, params.view), params);
  }
}

/** A text that stays the same only while all the caller's reports do. */
export class GetReportsRevision extends CampaignQuery<string, { view?: 'table' }> {}

@QueryHandler(GetReportsRevision)
export class GetReportsRevisionHandler implements IQueryHandler<GetReportsRevision> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly reports: Reports,
  ) {}

  async execute({ caller, campaign: id, params }: GetReportsRevision): Promise<string> {
    return this.reports.revision(await this.campaigns.projected(id), readerFor(caller, params.view));
  }
}

/** The recap of a session: the latest one, unless `session` is given. */
export class GetRecap extends CampaignQuery<Recap, RecapQuery & { session?: number }> {}

@QueryHandler(GetRecap)
export class GetRecapHandler implements IQueryHandler<GetRecap> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign: id, params }: GetRecap): Promise<Recap> {
    const campaign = await this.campaigns.projected(id);
    const { sessions } = campaign.history.state;
    const reader = readerFor(caller, params.view);
    const session = await this.readModels.session(campaign, reader, params.session ?? sessions);
    if (session) {
      const { to = session.number, character } = params;
      if (to < session.number) malformed('to', msg('The last session of a recap cannot come before its first.'));
      const covered = await this.readModels.sessions(campaign, reader, session.number, Math.min(to, sessions));
      if (covered.length > MOST_SESSIONS)
        malformed('to', msg('A recap covers at most {most} sessions.', { most: MOST_SESSIONS }));
      return this.readModels.recap(campaign, reader, covered, character);
    }
    throw new Refusal(
      'missing',
      'no-such-session',
      sessions
        ? msg('There is no such session. The latest is {sessions}.', { sessions })
        : msg('No session has started yet.'),
    );
  }
}
