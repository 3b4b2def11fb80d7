import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { LoreController } from './lore.controller.js';
import {
  GetLoreHandler,
  GetNamesHandler,
  GetThreadsHandler,
  ListLoreHandler,
  LoreReadings,
  SearchHandler,
} from './lore.handlers.js';

/** Reading lore and threads, and the search over them. */
@Module({
  imports: [LedgerModule],
  controllers: [LoreController],
  providers: [LoreReadings, ListLoreHandler, GetLoreHandler, GetNamesHandler, GetThreadsHandler, SearchHandler],
})
export class LoreModule {}
