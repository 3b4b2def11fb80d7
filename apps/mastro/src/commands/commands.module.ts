import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { CommandsController } from './commands.controller.js';
import { PreviewCommandHandler, SendCommandHandler } from './commands.handlers.js';

/** Sending and previewing the commands of any game. */
@Module({
  imports: [LedgerModule, AccessModule, TimelineModule],
  controllers: [CommandsController],
  providers: [SendCommandHandler, PreviewCommandHandler],
})
export class CommandsModule {}
