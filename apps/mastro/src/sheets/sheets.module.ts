import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { SheetsController } from './sheets.controller.js';
import { GetHistoryHandler, GetSheetsHandler } from './sheets.handlers.js';

/** Characters’ sheets, and the history of their fields. */
@Module({
  imports: [LedgerModule],
  controllers: [SheetsController],
  providers: [GetSheetsHandler, GetHistoryHandler],
})
export class SheetsModule {}
