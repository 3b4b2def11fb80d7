import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { LogImportsController } from './log-imports.controller.js';
import { ImportLogHandler } from './log-imports.handlers.js';

/** Bringing in other programs' chat logs. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule],
  controllers: [LogImportsController],
  providers: [ImportLogHandler],
})
export class LogImportsModule {}
