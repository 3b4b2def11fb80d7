import { type IQueryHandler, QueryHandler } from '@nestjs/cqrs';
import type { ChronicleQuery } from '#api';
import { Chronicle, ReadModels } from '#projections';
import { forbid, malformed, Refusal } from '#ruleset';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { readerFor } from '../reports/queries.js';
import { Book } from './book.js';
import { MARKDOWN } from './markdown.js';

/** Yields the book's text a piece at a time. Any refusal comes before the first. */
export class GetChronicle extends CampaignQuery<AsyncIterable<string>, ChronicleQuery> {}

@QueryHandler(GetChronicle)
export class GetChronicleHandler implements IQueryHandler<GetChronicle> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly models: ReadModels,
  ) {}

  async execute({ caller, campaign: id, params }: GetChronicle): Promise<AsyncIterable<string>> {
    const { format, view = 'table', from, to, dice = false } = params;
    if (view !== 'table' && !caller.reader.sees({ gmOnly: true }))
      forbid('gm-only', msg('Only a GM can have the chronicle with its secrets.'));
    if (from && to && to < from) malformed('to', msg('The last session cannot come before the first.'));
    const reader = readerFor(caller, view === 'table' ? view : undefined);
    const campaign = await this.campaigns.projected(id, caller);
    const { definition, state } = campaign.history;
    const sessions = await this.models.sessions(campaign, reader, from, Math.min(to ?? Infinity, state.sessions));
    if (sessions.length === 0 && (from ?? to)) {
      const words = state.sessions
        ? msg('There is no such session. The latest is {sessions}.', { sessions: state.sessions })
        : msg('No session has started yet.');
      throw new Refusal('refused', 'no-such-session', words);
    }
    const selection = { sessions, withPrologue: !from, withEpilogue: !to, withDice: dice };
    const sources = {
      ...{ definition, reader, sessions, head: campaign.last! },
      chronicle: await Chronicle.open(this.models, campaign, reader, selection),
      name: await this.models.name(campaign, reader),
      settings: await this.models.settings(campaign, reader),
    };
    // Loaded here, so that no other command waits for the Markdown parser.
    return new Book(sources, format === 'markdown' ? MARKDOWN : (await import('./html.js')).HTML).text();
  }
}
