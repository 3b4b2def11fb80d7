import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD } from '@nestjs/core';
import { AccessGuard, OWNER_TOKEN_HASH } from './access/access.guard.js';
import { AccessModule } from './access/access.module.js';
import { hashOfToken } from './access/tokens.js';
import { AppModule } from './app.module.js';
import { BackupsModule } from './backups/backups.module.js';
import type { Config } from './config.js';
import { FeedModule } from './feed/feed.module.js';
import { ProblemFilter } from './http/problem.filter.js';
import { LedgerModule } from './ledger/ledger.module.js';
import { LossesModule } from './losses/losses.module.js';
import { StorageModule } from './storage/storage.module.js';
import { SystemModule } from './system/system.module.js';
import { WebhooksModule } from './webhooks/webhooks.module.js';

/** Adds what only a server has: the guard on every route, errors as HTTP answers, and the work that runs unasked. */
@Module({
  imports: [
    StorageModule,
    LedgerModule,
    AccessModule,
    FeedModule,
    SystemModule,
    BackupsModule,
    LossesModule,
    WebhooksModule,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ProblemFilter },
  ],
})
export class ServerModule {
  static forRoot(config: Config, ownerToken: string): DynamicModule {
    return {
      module: ServerModule,
      imports: [AppModule.forRoot(config)],
      providers: [{ provide: OWNER_TOKEN_HASH, useValue: hashOfToken(ownerToken) }],
    };
  }
}
