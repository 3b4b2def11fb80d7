import { Inject, Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import type { Access } from '#api';
import { memberNames, Reader } from '#campaign';
import type { CampaignRef, LedgerStore } from '#ledger';
import { forbid, type Locale } from '#ruleset';
import { type Draft, noSuchCampaign } from '#scribe';
import { type Member, MemberStore } from '#store-sql';
import { HttpProblem } from '../http/problem.js';
import { msg } from '../locales/index.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { type Caller, isOwner } from './caller.js';

export function noValidToken(): HttpProblem {
  const words = msg(
    'This needs a valid token, as Authorization: Bearer TOKEN. If your link no longer works, ask the GM for a new one.',
  );
  return new HttpProblem(401, 'no-valid-token', words, { 'www-authenticate': 'Bearer' });
}

export function callerOf(member: Member, language: Locale): Caller {
  const { id, role, characters, stream, tokenHash } = member;
  const name = memberNames([member], language)(id);
  return {
    id,
    role,
    characters,
    stream,
    tokenHash: tokenHash ?? undefined,
    name,
    reader: new Reader(role, language, id),
  };
}

/** Refuses a member whose role is below `access`. */
export function checkRole({ role }: Caller, access: Access): void {
  if (access === 'owner') forbid('owner-only', msg('Only the owner of this server can do that.'));
  if (access === 'gm' && role !== 'gm') forbid('gm-only', msg('Only a GM can do that.'));
}

/**
 * Checks a caller again at the moment of a write. The guard saw them when the headers arrived; while the body or a queue
 * was awaited they may have been removed or demoted, or their campaign deleted and its id used again.
 */
@Injectable()
export class Membership {
  private readonly accessChanges = new Mutex();
  private readonly membersByDraft = new WeakMap<Draft, Promise<Member[]>>();

  constructor(
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly members: MemberStore,
  ) {}

  /** Updates `caller` in place, so that the answer, or the error, is also worded for the role that they have now. */
  async recheck(caller: Caller, campaign: CampaignRef, access: Access): Promise<void> {
    if (!isOwner(caller)) refresh(caller, campaign, access, await this.members.list(campaign.stream));
  }

  /** The same for a command. Those that share a commit share one read of the members. */
  async recheckInDraft(caller: Caller, draft: Draft): Promise<void> {
    if (isOwner(caller)) return;
    const members = this.membersByDraft.get(draft) ?? this.members.list(draft.base.stream);
    this.membersByDraft.set(draft, members);
    refresh(caller, draft.base, 'member', await members);
  }

  /** Runs a GM's change to members or links. They take turns, so two GMs cannot each remove the other. */
  asGm<T>(caller: Caller, campaign: CampaignRef, change: () => Promise<T>): Promise<T> {
    return this.accessChanges.runExclusive(async () => {
      if ((await this.ledger.find(campaign.id))?.stream !== campaign.stream) throw noSuchCampaign(campaign.id);
      await this.recheck(caller, campaign, 'gm');
      return change();
    });
  }
}

function refresh(caller: Caller, campaign: CampaignRef, access: Access, members: readonly Member[]): void {
  if (caller.stream !== campaign.stream) throw noSuchCampaign(campaign.id);
  const member = members.find(({ id, tokenHash }) => id === caller.id && tokenHash === caller.tokenHash);
  if (!member || member.removed) throw noValidToken();
  Object.assign(caller, callerOf(member, caller.reader.language));
  checkRole(caller, access);
}
