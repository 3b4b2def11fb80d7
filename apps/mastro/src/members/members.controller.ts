import { Controller, Delete, Get, Param, Patch, Post } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { ApiHeader } from '@nestjs/swagger';
import type { IssuedToken, List, MemberView } from '#api';
import { check } from '#ruleset';
import type { Caller } from '../access/caller.js';
import { hashOfToken, newToken } from '../access/tokens.js';
import { IdempotencyKey, JsonBody, QueryOf, Who } from '../http/request.js';
import { Route } from '../http/route.js';
import { itemsOf, ref } from '../openapi/schema-parts.js';
import { AddMember, ChangeMember, ListMembers, MemberChange, NewMember, Removal } from './members.handlers.js';

@Controller('v1/campaigns/:campaign/members')
export class MembersController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Get()
  @Route({ access: 'gm', summary: 'The members', answer: itemsOf(ref('Member')) })
  async list(@Who() caller: Caller, @Param('campaign') campaign: string): Promise<List<MemberView>> {
    return { items: await this.queries.execute(new ListMembers(caller, campaign)) };
  }

  @Post()
  @Route({
    access: 'gm',
    summary: 'Add a member; the token is shown this once',
    status: 201,
    body: NewMember,
    answer: ref('IssuedToken'),
  })
  @ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: 'A retry gives the same member, with a fresh token.',
  })
  add(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @JsonBody() body: unknown,
    @IdempotencyKey() idempotencyKey?: string,
  ): Promise<IssuedToken> {
    return this.commands.execute(new AddMember({ caller, campaign, body: check(NewMember, body), idempotencyKey }));
  }

  @Patch(':member')
  @Route({
    access: 'gm',
    summary: 'Change a member’s name, role or characters',
    body: MemberChange,
    answer: ref('Member'),
  })
  change(
    @Who() caller: Caller,
    @Param('campaign') campaign: string,
    @Param('member') member: string,
    @JsonBody() body: unknown,
  ): Promise<MemberView> {
    return this.commands.execute(new ChangeMember(caller, campaign, member, check(MemberChange, body)));
  }

  @Post(':member/token')
  @Route({
    access: 'gm',
    summary: 'Give a member a new token; the old one stops working',
    status: 201,
    answer: ref('IssuedToken'),
  })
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

  @Delete(':member')
  @Route({
    access: 'gm',
    summary: 'Remove a member; their token stops working and their feeds close',
    status: 204,
    query: Removal,
  })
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
