import { Module } from '@nestjs/common';
import { FeedModule } from '../feed/feed.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { Addresses } from './addresses.js';
import { Health } from './health.js';
import { Metrics } from './metrics.js';
import { SystemController } from './system.controller.js';

/** The server’s health, metrics and addresses, and who a token belongs to. */
@Module({
  imports: [StorageModule, LedgerModule, FeedModule],
  controllers: [SystemController],
  providers: [Health, Metrics, Addresses],
  exports: [Health],
})
export class SystemModule {}
