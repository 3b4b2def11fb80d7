import { Inject } from '@nestjs/common';
import { Command, CommandHandler, type ICommandHandler, type IQueryHandler, Query, QueryHandler } from '@nestjs/cqrs';
import type { NewLink, ReportLink } from '#api';
import type { LedgerStore } from '#ledger';
import { Refusal } from '#ruleset';
import { ReportLinkStore } from '#store-sql';
import type { Caller } from '../access/caller.js';
import { type Creation, identityOf, keyReused } from '../access/idempotency.js';
import { Membership } from '../access/membership.js';
import { hashOfToken, isSameHash, newToken } from '../access/tokens.js';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';

export function noSuchLink(): Refusal {
  return new Refusal(
    'missing',
    'no-such-link',
    msg('There is no such report link. It may have been revoked; a GM can make a new one.'),
  );
}

export class AddLink extends Command<ReportLink> {
  constructor(readonly request: Creation<NewLink>) {
    super();
  }
}

export class RevokeLink extends Command<void> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly id: string,
  ) {
    super();
  }
}

export class ListLinks extends CampaignQuery<ReportLink[]> {}

/** The link that has this token, if there is one, and its campaign. */
export class FindLink extends Query<{ id: string; stream: string; campaign: string } | undefined> {
  constructor(readonly token: string) {
    super();
  }
}

@CommandHandler(AddLink)
export class AddLinkHandler implements ICommandHandler<AddLink> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly reportLinks: ReportLinkStore,
  ) {}

  async execute({ request }: AddLink): Promise<ReportLink> {
    const campaign = await this.campaigns.current(request.campaign);
    const { id, requestHash } = identityOf('link', request);
    const token = newToken();
    const wanted = {
      stream: campaign.stream,
      id,
      name: request.body.name ?? 'Reports',
      createdAt: new Date().toISOString(),
      tokenHash: hashOfToken(token),
    };
    const link = await this.membership.asGm(request.caller, campaign, () =>
      this.reportLinks.addOrRenew(wanted, requestHash),
    );
    if (!link) throw keyReused();
    return { id, name: link.name, createdAt: link.createdAt, path: `/links/${token}` };
  }
}

@CommandHandler(RevokeLink)
export class RevokeLinkHandler implements ICommandHandler<RevokeLink> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly reportLinks: ReportLinkStore,
  ) {}

  async execute({ caller, campaign: campaignId, id }: RevokeLink): Promise<void> {
    const campaign = await this.campaigns.current(campaignId);
    await this.membership.asGm(caller, campaign, async () => {
      if (!(await this.reportLinks.remove(campaign.stream, id))) throw noSuchLink();
    });
  }
}

@QueryHandler(ListLinks)
export class ListLinksHandler implements IQueryHandler<ListLinks> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly reportLinks: ReportLinkStore,
  ) {}

  async execute({ campaign }: ListLinks): Promise<ReportLink[]> {
    const { stream } = await this.campaigns.current(campaign);
    return (await this.reportLinks.list(stream)).map(({ id, name, createdAt }) => ({ id, name, createdAt }));
  }
}

@QueryHandler(FindLink)
export class FindLinkHandler implements IQueryHandler<FindLink> {
  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly reportLinks: ReportLinkStore,
  ) {}

  async execute({ token }: FindLink): Promise<{ id: string; stream: string; campaign: string } | undefined> {
    const tokenHash = hashOfToken(token);
    const link = await this.reportLinks.findByTokenHash(tokenHash);
    if (!link || !isSameHash(tokenHash, link.tokenHash)) return undefined;
    const campaign = (await this.ledger.list()).find(({ stream }) => stream === link.stream);
    return campaign && { id: link.id, stream: link.stream, campaign: campaign.id };
  }
}
