import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { MembersController } from './members.controller.js';
import { AddMemberHandler, ChangeMemberHandler, ListMembersHandler } from './members.handlers.js';

/** Adding, changing and removing members. */
@Module({
  imports: [LedgerModule, AccessModule],
  controllers: [MembersController],
  providers: [ListMembersHandler, AddMemberHandler, ChangeMemberHandler],
})
export class MembersModule {}
