import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { TreasuryController } from './treasury.controller.js';
import { GetItemMovementsHandler, GetPurseHandler } from './treasury.handlers.js';

/** Where money and items came from, and where they went. */
@Module({
  imports: [LedgerModule, StorageModule],
  controllers: [TreasuryController],
  providers: [GetPurseHandler, GetItemMovementsHandler],
})
export class TreasuryModule {}
