import { type CanActivate, type ExecutionContext, Inject, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import { memberNames, Reader } from '#campaign';
import { forbid, ID_PATTERN } from '#ruleset';
import { noSuchCampaign, Scribe } from '#scribe';
import { HttpProblem } from '../http/problem.js';
import { type CallerRequest, languageOf } from '../http/request.js';
import { ACCESS, type Access } from '../http/route.js';
import { Stores } from '../ledger/stores.js';
import { type Caller, isOwner, ownerIn } from './caller.js';
import { Throttle } from './throttle.js';
import { hashOfToken, isSameHash } from './tokens.js';

export const OWNER_TOKEN_HASH = Symbol('the hash of the owner’s token');

function noValidToken(): HttpProblem {
  const words = {
    en: 'This needs a valid token, as Authorization: Bearer TOKEN. If your link no longer works, ask the GM for a new one.',
    it: 'Serve un token valido, come Authorization: Bearer TOKEN. Se il tuo link non funziona più, chiedine uno nuovo al master.',
  };
  return new HttpProblem(401, 'no-valid-token', words, { 'www-authenticate': 'Bearer' });
}

/** Stands before every route. One that does not say who may use it is the owner's alone. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    @Inject(OWNER_TOKEN_HASH) private readonly ownerTokenHash: string,
    private readonly reflector: Reflector,
    private readonly stores: Stores,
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

    await this.throttle.admit(
      `${caller.stream}/${caller.id}`,
      request.method === 'GET' || request.url.endsWith('/preview'),
    );
    if (campaign !== undefined && !(await this.isCampaignOf(caller, campaign))) throw noSuchCampaign(campaign);
    if (access === 'owner')
      forbid('owner-only', {
        en: 'Only the owner of this server can do that.',
        it: 'Può farlo solo il proprietario di questo server.',
      });
    if (access === 'gm' && caller.role !== 'gm')
      forbid('gm-only', { en: 'Only a GM can do that.', it: 'Può farlo solo un master.' });
    return true;
  }

  private async identify(request: CallerRequest): Promise<Caller> {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
    if (!token) throw noValidToken();
    const [tokenHash, language] = [hashOfToken(token), languageOf(request)];
    if (isSameHash(tokenHash, this.ownerTokenHash)) return ownerIn(language);
    // The index is searched by hash, whose timing tells nothing of a token.
    const member = await this.stores.members.findByTokenHash(tokenHash);
    if (!member?.tokenHash || member.removed || !isSameHash(tokenHash, member.tokenHash)) {
      await this.throttle.afterWrongToken(request.ip);
      throw noValidToken();
    }
    const { id, role, characters, stream } = member;
    return {
      id,
      role,
      characters,
      stream,
      tokenHash,
      name: memberNames([member], language)(id),
      reader: new Reader(role, language),
    };
  }

  private async isCampaignOf({ stream }: Caller, id: string): Promise<boolean> {
    return (
      this.scribe.campaigns.cached(id)?.stream === stream || (await this.stores.ledger.find(id))?.stream === stream
    );
  }
}
