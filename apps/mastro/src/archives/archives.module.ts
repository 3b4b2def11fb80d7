import { Module } from '@nestjs/common';
import { AccessModule } from '../access/access.module.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { ReportLinksModule } from '../report-links/report-links.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { ArchiveImporter } from './archive-importer.js';
import { ArchiveWriter } from './archive-writer.js';
import { ArchivesController } from './archives.controller.js';
import { BackupMaker } from './backup-maker.js';
import { MakeBackupHandler } from './backup.handlers.js';
import { DeleteCampaignHandler } from './delete.handlers.js';
import { ExportEvidenceHandler, GetReceiptHandler } from './evidence.handlers.js';
import { ExportCampaignHandler } from './export.handlers.js';
import { ImportArchiveHandler, RestoreBackupHandler } from './import.handlers.js';
import { SalvageCampaignHandler } from './salvage.handlers.js';
import { SweepAtStart } from './sweep-at-start.js';
import { VerifyCampaignHandler } from './verify.handlers.js';

/** Whole campaigns: auditing, exporting, importing, restoring and deleting them. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule, ReportLinksModule],
  controllers: [ArchivesController],
  providers: [
    ArchiveWriter,
    BackupMaker,
    ArchiveImporter,
    SweepAtStart,
    MakeBackupHandler,
    DeleteCampaignHandler,
    VerifyCampaignHandler,
    ExportCampaignHandler,
    ExportEvidenceHandler,
    GetReceiptHandler,
    ImportArchiveHandler,
    RestoreBackupHandler,
    SalvageCampaignHandler,
  ],
  exports: [BackupMaker],
})
export class ArchivesModule {}
