import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { PlayController } from './play.controller.js';
import { EnterPlayFileHandler } from './play.handlers.js';

/** Entering play files. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule],
  controllers: [PlayController],
  providers: [EnterPlayFileHandler],
})
export class PlayModule {}
