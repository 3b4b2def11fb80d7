import { Module } from '@nestjs/common';
import { WebhookStore } from '#store-sql';
import { AccessModule } from '../access/access.module.js';
import { Config } from '../config.js';
import { LedgerModule } from '../ledger/ledger.module.js';
import { sqlStore, StorageModule } from '../storage/storage.module.js';
import { TimelineModule } from '../timeline/timeline.module.js';
import { AddressGuard } from './address.js';
import { Composer } from './composer.js';
import { Courier } from './courier.js';
import { Delivery } from './delivery.js';
import { Dispatcher } from './dispatcher.js';
import { WebhooksController } from './webhooks.controller.js';
import {
  AddWebhookHandler,
  ChangeWebhookHandler,
  ListWebhooksHandler,
  RemoveWebhookHandler,
  TestWebhookHandler,
} from './webhooks.handlers.js';

/** Sends the table's news to chats and programs. Only a server does: it also finds what the command line has entered. */
@Module({
  imports: [StorageModule, LedgerModule, AccessModule, TimelineModule],
  controllers: [WebhooksController],
  providers: [
    sqlStore(WebhookStore),
    {
      provide: AddressGuard,
      inject: [Config],
      useFactory: (config: Config) => new AddressGuard(config.allowPrivateWebhooks),
    },
    { provide: Courier, inject: [AddressGuard], useFactory: (guard: AddressGuard) => new Courier(guard) },
    Composer,
    Delivery,
    Dispatcher,
    ListWebhooksHandler,
    AddWebhookHandler,
    ChangeWebhookHandler,
    RemoveWebhookHandler,
    TestWebhookHandler,
  ],
})
export class WebhooksModule {}
