import { Module } from '@nestjs/common';
import { LedgerModule } from '../ledger/ledger.module.js';
import { StorageModule } from '../storage/storage.module.js';
import { CampaignsController } from './campaigns.controller.js';
import { CreateCampaignHandler, GetCampaignHandler, ListCampaignsHandler } from './campaigns.handlers.js';

/** Creating and listing campaigns, and the catalogue of games. */
@Module({
  imports: [StorageModule, LedgerModule],
  controllers: [CampaignsController],
  providers: [CreateCampaignHandler, GetCampaignHandler, ListCampaignsHandler],
})
export class CampaignsModule {}
