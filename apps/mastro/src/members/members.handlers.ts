import {
  Command,
  CommandHandler,
  EventBus,
  type ICommandHandler,
  type IQueryHandler,
  QueryHandler,
} from '@nestjs/cqrs';
import type { IssuedToken, MemberView, NewMember } from '#api';
import { ERASED_NAME, findCharacter } from '#campaign';
import { excerpt, Refusal, refuse } from '#ruleset';
import { type OpenCampaign, Scribe } from '#scribe';
import { type Member, MemberStore } from '#store-sql';
import { AccessChanged } from '../access/access-changed.js';
import type { Caller } from '../access/caller.js';
import { type Creation, identityOf, keyReused } from '../access/idempotency.js';
import { Membership } from '../access/membership.js';
import { hashOfToken, newToken } from '../access/tokens.js';
import { CampaignQuery } from '../ledger/campaign-query.js';
import { Campaigns } from '../ledger/campaigns.js';
import { msg } from '../locales/index.js';

function viewOf({ id, name, role, characters, tokenHash }: Member): MemberView {
  return { id, name: name ?? ERASED_NAME.en, role, characters, hasToken: tokenHash !== null };
}

function checkPlayable({ history }: OpenCampaign, characters: readonly string[] = []): void {
  const npc = characters.map((id) => findCharacter(history.state, id)).find(({ kind }) => kind === 'npc');
  if (!npc) return;
  refuse('not-a-player-character', [npc], msg('{npc} is an NPC, and only a GM plays those.', { npc: npc.name }));
}

export class ListMembers extends CampaignQuery<MemberView[]> {}

@QueryHandler(ListMembers)
export class ListMembersHandler implements IQueryHandler<ListMembers> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly members: MemberStore,
  ) {}

  async execute({ campaign }: ListMembers): Promise<MemberView[]> {
    const { stream } = await this.campaigns.current(campaign);
    return (await this.members.list(stream)).filter(({ removed }) => !removed).map(viewOf);
  }
}

export class AddMember extends Command<IssuedToken> {
  constructor(readonly request: Creation<NewMember>) {
    super();
  }
}

@CommandHandler(AddMember)
export class AddMemberHandler implements ICommandHandler<AddMember> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly members: MemberStore,
    private readonly events: EventBus,
  ) {}

  async execute({ request }: AddMember): Promise<IssuedToken> {
    const campaign = await this.campaigns.current(request.campaign);
    const { stream } = campaign;
    const { name, role, characters = [] } = request.body;
    const { id, requestHash } = identityOf('member', request);
    return this.membership.asGm(request.caller, campaign, async () => {
      const isRetry = (await this.members.get(stream, id)) !== undefined;
      if (!isRetry) checkPlayable(campaign, characters);
      const token = newToken();
      const wanted = { stream, id, name, role, characters, tokenHash: hashOfToken(token), removed: false };
      const member = await this.members.addOrRenew(wanted, requestHash);
      if (!member) throw keyReused();
      if (isRetry) this.events.publish(new AccessChanged(stream));
      return { ...viewOf(member), token };
    });
  }
}

/** Changes a member's row: their details, their token, or their being a member at all. */
export class ChangeMember extends Command<MemberView> {
  constructor(
    readonly caller: Caller,
    readonly campaign: string,
    readonly id: string,
    readonly change: Partial<Omit<Member, 'stream' | 'id'>>,
  ) {
    super();
  }
}

@CommandHandler(ChangeMember)
export class ChangeMemberHandler implements ICommandHandler<ChangeMember> {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly membership: Membership,
    private readonly scribe: Scribe,
    private readonly members: MemberStore,
    private readonly events: EventBus,
  ) {}

  async execute(command: ChangeMember): Promise<MemberView> {
    const campaign = await this.campaigns.current(command.campaign);
    const changed = await this.membership.asGm(command.caller, campaign, () => this.apply(campaign, command));
    // An empty write waits for commands that were decided before the change, so none is stored after this answer.
    await this.scribe.write(campaign.id, () => Promise.resolve());
    return changed;
  }

  private async apply(campaign: OpenCampaign, { id, change }: ChangeMember): Promise<MemberView> {
    const member = (await this.members.list(campaign.stream)).find((each) => each.id === id);
    // Someone who has left can still ask for their name to be erased.
    if (!member || (member.removed && change.name !== null)) {
      throw new Refusal('missing', 'no-such-member', msg('There is no member {id}.', { id: excerpt(id) }));
    }
    checkPlayable(
      campaign,
      change.characters?.filter((character) => !member.characters.includes(character)),
    );
    if (Object.keys(change).length > 0) await this.members.update(campaign.stream, id, change);
    this.events.publish(new AccessChanged(campaign.stream));
    return viewOf({ ...member, ...change });
  }
}
