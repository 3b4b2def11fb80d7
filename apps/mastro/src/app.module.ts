import { type DynamicModule, Module } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import { Membership } from './access/membership.js';
import { ARCHIVE_PROVIDERS } from './archives/providers.js';
import { backUpBeforeUpgrade } from './backups/before-upgrade.js';
import { CAMPAIGN_HANDLERS } from './campaigns/campaigns.handlers.js';
import { COMMAND_HANDLERS } from './commands/commands.handlers.js';
import type { Config } from './config.js';
import { LedgerModule } from './ledger/ledger.module.js';
import { RebuildHandler } from './ledger/rebuild.handlers.js';
import { Stores } from './ledger/stores.js';
import { MEMBER_HANDLERS } from './members/members.handlers.js';
import { PlayFileHandler } from './play/play.handlers.js';
import { SHEET_HANDLERS } from './reading/sheets.handlers.js';
import { TIMELINE_HANDLERS } from './reading/timeline.handlers.js';
import { LINK_HANDLERS } from './reports/links.handlers.js';
import { REPORT_HANDLERS } from './reports/reports.handlers.js';

/** Every command and query, behind their buses. The command line uses it alone; the server puts HTTP before it. */
@Module({
  providers: [
    Membership,
    ...CAMPAIGN_HANDLERS,
    ...COMMAND_HANDLERS,
    ...SHEET_HANDLERS,
    ...TIMELINE_HANDLERS,
    ...MEMBER_HANDLERS,
    ...ARCHIVE_PROVIDERS,
    ...REPORT_HANDLERS,
    ...LINK_HANDLERS,
    PlayFileHandler,
    RebuildHandler,
  ],
})
export class AppModule {
  static async on(config: Config): Promise<DynamicModule> {
    const stores = await Stores.open(config, (outdated) => backUpBeforeUpgrade(config, outdated));
    return { module: AppModule, imports: [CqrsModule.forRoot(), LedgerModule.on(config, stores)] };
  }
}
