import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccessGuard, OWNER_TOKEN_HASH } from '../access/access.guard.js';
import { Throttle } from '../access/throttle.js';
import { hashOfToken } from '../access/tokens.js';
import { ArchivesController } from '../archives/archives.controller.js';
import { BackupsModule } from '../backups/backups.module.js';
import { CampaignsController } from '../campaigns/campaigns.controller.js';
import { CommandsController } from '../commands/commands.controller.js';
import { FeedController } from '../feed/feed.controller.js';
import { Feeds } from '../feed/feeds.js';
import { MembersController } from '../members/members.controller.js';
import { PlayController } from '../play/play.controller.js';
import { SheetsController } from '../reading/sheets.controller.js';
import { TimelineController } from '../reading/timeline.controller.js';
import { LinksController } from '../reports/links.controller.js';
import { ReportsController } from '../reports/reports.controller.js';
import { Addresses } from '../system/addresses.js';
import { Health } from '../system/health.js';
import { Metrics } from '../system/metrics.js';
import { SystemController } from '../system/system.controller.js';
import { ProblemFilter } from './problem.filter.js';

@Module({
  controllers: [
    SystemController,
    CampaignsController,
    CommandsController,
    SheetsController,
    TimelineController,
    ReportsController,
    LinksController,
    FeedController,
    MembersController,
    PlayController,
    ArchivesController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
    Throttle,
    Feeds,
    Health,
    Metrics,
    Addresses,
  ],
})
export class HttpModule {
  static before(app: DynamicModule, ownerToken: string): DynamicModule {
    return {
      module: HttpModule,
      imports: [app, BackupsModule],
      providers: [{ provide: OWNER_TOKEN_HASH, useValue: hashOfToken(ownerToken) }],
    };
  }
}
