import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { FeedController } from './feed.controller.js';
import { Feeds } from './feeds.js';

/** The live feed of new entries. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule, TimelineModule],
  controllers: [FeedController],
  providers: [Feeds],
  exports: [Feeds],
})
export class FeedModule {}
