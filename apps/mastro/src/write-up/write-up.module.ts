import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { WriteUpController } from './write-up.controller.js';
import { EnterWriteUpHandler, TryWriteUpHandler } from './write-up.handlers.js';

/** Entering a session from its paper notes. */
@Module({
  imports: [LedgerModule, AccessModule],
  controllers: [WriteUpController],
  providers: [EnterWriteUpHandler, TryWriteUpHandler],
})
export class WriteUpModule {}
