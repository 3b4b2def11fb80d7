import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { SystemModule } from '../system/system.module.js';
import { LossWatch } from './loss-watch.js';
import { LossesController } from './losses.controller.js';

/** A server's warnings when KurrentDB and the SQL database disagree. */
@Module({
  imports: [StorageModule, LedgerModule, SystemModule],
  controllers: [LossesController],
  providers: [LossWatch],
})
export class LossesModule {}
