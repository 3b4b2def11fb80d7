import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import { type MemberReportQuery, PAGE_SIZE, type Recap, type RecapQuery, type ReportRow } from '#api';
import { ReadModels, recapOf, REPORT_NAMES, type ReportName, type ReportPage, Reports } from '#projections';
import { excerpt, Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { Stores } from '../ledger/stores.js';
import { readerFor } from './queries.js';

export function reportNamed(name: string): ReportName {
  const known = REPORT_NAMES.find((each) => each === name);
  if (known) return known;
  throw new Refusal('missing', 'no-such-report', {
    en: `There is no report ${excerpt(name)}. The reports are ${REPORT_NAMES.join(', ')}.`,
    it: `Il resoconto ${excerpt(name)} non esiste. I resoconti sono ${REPORT_NAMES.join(', ')}.`,
  });
}

type Asks = MemberReportQuery & { name: ReportName };

export class GetReportPage extends CampaignQuery<ReportPage, Asks> {}

/** The rows come some at a time, as they are read. */
export class GetWholeReport extends CampaignQuery<AsyncIterable<ReportRow[]>, Asks> {}

@QueryHandler(GetReportPage)
class GetReportPageHandler implements IQueryHandler<GetReportPage> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly stores: Stores,
  ) {}

  async execute({ caller, campaign: id, asks }: GetReportPage): Promise<ReportPage> {
    const query = { ...asks, limit: asks.limit ?? PAGE_SIZE };
    const campaign = await this.campaigns.projected(id);
    return new Reports(this.stores.database).page(campaign, readerFor(caller, asks.view), asks.name, query);
  }
}

@QueryHandler(GetWholeReport)
class GetWholeReportHandler implements IQueryHandler<GetWholeReport> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly stores: Stores,
  ) {}

  async execute({ caller, campaign: id, asks }: GetWholeReport): Promise<AsyncIterable<ReportRow[]>> {
    const campaign = await this.campaigns.projected(id);
    return new Reports(this.stores.database).pages(campaign, readerFor(caller, asks.view), asks.name, asks);
  }
}

/** Without a number, of the latest session. */
export class GetRecap extends CampaignQuery<Recap, RecapQuery & { session?: number }> {}

@QueryHandler(GetRecap)
class GetRecapHandler implements IQueryHandler<GetRecap> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly readModels: ReadModels,
  ) {}

  async execute({ caller, campaign: id, asks }: GetRecap): Promise<Recap> {
    const campaign = await this.campaigns.projected(id);
    const { sessions } = campaign.history.state;
    const session = await this.readModels.session(campaign, asks.session ?? sessions);
    if (session) return recapOf(campaign, readerFor(caller, asks.view), session, asks.character);
    throw new Refusal('missing', 'no-such-session', {
      en: sessions ? `There is no such session: they run from 1 to ${sessions}.` : 'No session has started yet.',
      it: sessions
        ? `Questa sessione non esiste: vanno da 1 a ${sessions}.`
        : 'Non è ancora cominciata nessuna sessione.',
    });
  }
}

export const REPORT_HANDLERS = [GetReportPageHandler, GetWholeReportHandler, GetRecapHandler];
