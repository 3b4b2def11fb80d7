import { Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type IssuedToken, type List, MemberChange, type MemberView, NewMember, Removal } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { hashOfToken, newToken } from '../access/tokens.js';
import { IdempotencyKey, JsonBody, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { AddMember, ChangeMember, ListMembers } from './members.handlers.js';

@Controller()
export class MembersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /v1/campaigns/{campaign}/members')
  async list(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<MemberView>> {
    return { items: await this.queries.execute(new ListMembers(caller, campaign)) };
  }

  @Route('POST /v1/campaigns/{campaign}/members')
  add(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<IssuedToken> {
    return this.commands.execute(new AddMember({ caller, campaign, body: check(NewMember, body), idempotencyKey }));
  }

  @Route('PATCH /v1/campaigns/{campaign}/members/{member}')
  change(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('member') member: string,
    @JsonBody() body: unknown,
  ): Promise<MemberView> {
    return this.commands.execute(new ChangeMember(caller, campaign, member, check(MemberChange, body)));
  }

  @Route('POST /v1/campaigns/{campaign}/members/{member}/token')
  async renew(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('member') member: string,
  ): Promise<IssuedToken> {
    const token = newToken();
    return {
      ...(await this.commands.execute(new ChangeMember(caller, campaign, member, { tokenHash: hashOfToken(token) }))),
      token,
    };
  }

  @Route('DELETE /v1/campaigns/{campaign}/members/{member}')
  async remove(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('member') member: string,
    @QueryOf(Removal) { erase }: Removal,
  ): Promise<void> {
    await this.commands.execute(
      new ChangeMember(caller, campaign, member, {
        removed: true,
        tokenHash: null,
        characters: [],
        ...(erase && { name: null }),
      }),
    );
  }
}
