import { Module } from '@nestjs/common';
import { Reports } from '#projections';
import { LedgerModule } from '../ledger/ledger.module.js';
import { sqlStore, StorageModule } from '../storage/storage.module.js';
import { ReportsController } from './reports.controller.js';
import {
  GetRecapHandler,
  GetReportPageHandler,
  GetReportsRevisionHandler,
  GetWholeReportHandler,
  GetWorkbookHandler,
} from './reports.handlers.js';

/** Reports and recaps. */
@Module({
  imports: [StorageModule, LedgerModule],
  controllers: [ReportsController],
  providers: [
    sqlStore(Reports),
    GetReportPageHandler,
    GetWholeReportHandler,
    GetWorkbookHandler,
    GetReportsRevisionHandler,
    GetRecapHandler,
  ],
})
export class ReportsModule {}
