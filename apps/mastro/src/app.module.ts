import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule, UnhandledExceptionBus } from '@nestjs/cqrs';
import { ArchivesModule } from './archives/archives.module.js';
import { CampaignsModule } from './campaigns/campaigns.module.js';
import { ChronicleModule } from './chronicle/chronicle.module.js';
import { CommandsModule } from './commands/commands.module.js';
import type { Config } from './config.js';
import { ConfigModule } from './config.module.js';
import { logError } from './log.js';
import { LoreModule } from './lore/lore.module.js';
import { LogImportsModule } from './log-imports/log-imports.module.js';
import { MembersModule } from './members/members.module.js';
import { PlayModule } from './play/play.module.js';
import { WriteUpModule } from './write-up/write-up.module.js';
import { ReportLinksModule } from './report-links/report-links.module.js';
import { ReportsModule } from './reports/reports.module.js';
import { SheetsModule } from './sheets/sheets.module.js';
import { TimelineModule } from './timeline/timeline.module.js';
import { TreasuryModule } from './treasury/treasury.module.js';

/** The features that the command line and the server share. */
@Module({
  imports: [
    CqrsModule.forRoot(),
    CampaignsModule,
    CommandsModule,
    SheetsModule,
    TreasuryModule,
    ChronicleModule,
    TimelineModule,
    LoreModule,
    MembersModule,
    ReportsModule,
    ReportLinksModule,
    PlayModule,
    LogImportsModule,
    WriteUpModule,
    ArchivesModule,
  ],
})
export class AppModule {
  constructor(unhandled: UnhandledExceptionBus) {
    // Nobody awaits an event handler or a saga, so its error would otherwise be lost.
    unhandled.subscribe(({ exception }) => logError(exception, 'An event handler or a saga failed.'));
  }

  static forRoot(config: Config): DynamicModule {
    return { module: AppModule, imports: [ConfigModule.forRoot(config)] };
  }
}
