import { Module } from '@nestjs/common';
import { ReportLinkStore } from '#store-sql';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { sqlStore, StorageModule } from '../storage/storage.module.js';
import { ReportLinksController } from './report-links.controller.js';
import { AddLinkHandler, FindLinkHandler, ListLinksHandler, RevokeLinkHandler } from './report-links.handlers.js';

/** Links that read the table’s reports with no sign-in. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule],
  controllers: [ReportLinksController],
  providers: [sqlStore(ReportLinkStore), AddLinkHandler, RevokeLinkHandler, ListLinksHandler, FindLinkHandler],
  exports: [ReportLinkStore],
})
export class ReportLinksModule {}
