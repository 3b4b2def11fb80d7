import { ArchiveText } from './archive-text.js';
import { MakeBackupHandler } from './backup.handlers.js';
import { DeleteCampaignHandler } from './delete.handlers.js';
import { ExportCampaignHandler, VerifyCampaignHandler } from './export.handlers.js';
import { ImportArchiveHandler, RestoreBackupHandler } from './import.handlers.js';
import { Intake } from './intake.js';
import { SalvageCampaignHandler } from './salvage.handlers.js';
import { SweepAtStart } from './sweep-at-start.js';

export const ARCHIVE_PROVIDERS = [
  ArchiveText,
  Intake,
  SweepAtStart,
  VerifyCampaignHandler,
  ExportCampaignHandler,
  MakeBackupHandler,
  SalvageCampaignHandler,
  ImportArchiveHandler,
  RestoreBackupHandler,
  DeleteCampaignHandler,
];
