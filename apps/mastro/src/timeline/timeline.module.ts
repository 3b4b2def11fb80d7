import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { EntryViews } from './entry-views.js';
import { GetHomeHandler } from './home.handlers.js';
import { TimelineController } from './timeline.controller.js';
import {
  GetDisputesHandler,
  GetEntryHandler,
  GetSceneHandler,
  GetSessionsHandler,
  GetTimelineHandler,
} from './timeline.handlers.js';

/** Reading entries, sessions, disputes and the scene. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule],
  controllers: [TimelineController],
  providers: [
    EntryViews,
    GetHomeHandler,
    GetTimelineHandler,
    GetEntryHandler,
    GetSessionsHandler,
    GetDisputesHandler,
    GetSceneHandler,
  ],
  exports: [EntryViews],
})
export class TimelineModule {}
