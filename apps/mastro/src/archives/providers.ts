import { ArchiveText } from './archive-text.js';
import { MakeBackupHandler } from './backup.handlers.js';
import { DeleteCampaignHandler } from './delete.handlers.js';
import { ExportCampaignHandler, VerifyCampaignHandler } from './export.handlers.js';
import { ImportArchiveHandler, RestoreBackupHandler } from './import.handlers.js';
import { Intake } from './intake.js';

export const ARCHIVE_PROVIDERS = [
  ArchiveText,
  Intake,
  VerifyCampaignHandler,
  ExportCampaignHandler,
  MakeBackupHandler,
  ImportArchiveHandler,
  RestoreBackupHandler,
  DeleteCampaignHandler,
];
