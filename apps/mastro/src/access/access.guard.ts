import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { Access } from '#api';
import type { LedgerStore } from '#ledger';
import { ID_PATTERN } from '#ruleset';
import { noSuchCampaign, Scribe } from '#scribe';
import { MemberStore } from '#store-sql';
import { type CallerRequest, languageOf } from '../http/request.js';
import { ACCESS, ONLY_READS } from '../http/route.js';
import { LEDGER_STORE } from '../storage/injection-tokens.js';
import { type Caller, isOwner, ownerIn } from './caller.js';
import { callerOf, checkRole, noValidToken } from './membership.js';
import { Throttle } from './throttle.js';
import { hashOfToken, isSameHash } from './tokens.js';

export const OWNER_TOKEN_HASH = Symbol('the hash of the owner’s token');

const READ_METHODS = new Set(['GET', 'HEAD']);

/** Authenticates and rate-limits every request. A route that does not declare its access is for the owner only. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(OWNER_TOKEN_HASH) private readonly ownerTokenHash: string,
    private readonly reflector: Reflector,
    @Inject(LEDGER_STORE) private readonly ledger: LedgerStore,
    private readonly members: MemberStore,
    private readonly scribe: Scribe,
    private readonly throttle: Throttle,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get<Access | undefined>(ACCESS, context.getHandler()) ?? 'owner';
    if (access === 'anyone') return true;
    const request = context.switchToHttp().getRequest<CallerRequest>();
    const caller = (request.caller = await this.identify(request));
    const { campaign } = request.params as { campaign?: string };
    if (campaign !== undefined && !ID_PATTERN.test(campaign)) throw noSuchCampaign(campaign);
    if (isOwner(caller)) return true;

    const isRead = READ_METHODS.has(request.method) || this.reflector.get(ONLY_READS, context.getHandler()) === true;
    await this.throttle.admit(`${caller.stream}/${caller.id}`, isRead);
    if (campaign !== undefined && !(await this.isCampaignOf(caller, campaign, isRead))) throw noSuchCampaign(campaign);
    checkRole(caller, access);
    return true;
  }

  private async identify(request: CallerRequest): Promise<Caller> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token) throw noValidToken();
    const [tokenHash, language] = [hashOfToken(token), languageOf(request)];
    if (isSameHash(tokenHash, this.ownerTokenHash)) return ownerIn(language);
    // The lookup is by hash, so its timing reveals nothing about a token.
    const member = await this.members.findByTokenHash(tokenHash);
    if (!member?.tokenHash || member.removed || !isSameHash(tokenHash, member.tokenHash)) {
      await this.throttle.afterWrongToken(request.ip);
      throw noValidToken();
    }
    return callerOf(member, language);
  }

  /** The cache may be out of date, so it serves only for a write, which `Membership` checks again. */
  private async isCampaignOf(caller: Caller, id: string, isRead: boolean): Promise<boolean> {
    if (!isRead && this.scribe.campaigns.cached(id)?.stream === caller.stream) return true;
    caller.found = await this.ledger.find(id);
    return caller.found?.stream === caller.stream;
  }
}
