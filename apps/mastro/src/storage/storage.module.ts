import { Module, type OnApplicationShutdown, type Provider } from '@nestjs/common';
import { type Database, diceKeyOf } from '#store-sql';
import { Config } from '../config.js';
import { Connection } from './connection.js';
import { DATABASE, DICE_KEY, LEDGER_STORE } from './injection-tokens.js';

/** Provides a store of SQL tables, for the module that owns them. */
export function sqlStore(Store: new (database: Database) => object): Provider {
  return { provide: Store, useFactory: (database: Database) => new Store(database), inject: [DATABASE] };
}

/** Opens the database and the store of entries. Nest shuts it down after every module that imports it. */
@Module({
  providers: [
    { provide: Connection, useFactory: (config: Config) => Connection.open(config), inject: [Config] },
    { provide: DATABASE, useFactory: ({ database }: Connection) => database, inject: [Connection] },
    { provide: LEDGER_STORE, useFactory: ({ ledger }: Connection) => ledger, inject: [Connection] },
    { provide: DICE_KEY, useFactory: diceKeyOf, inject: [DATABASE] },
  ],
  exports: [DATABASE, LEDGER_STORE, DICE_KEY],
})
export class StorageModule implements OnApplicationShutdown {
  constructor(private readonly connection: Connection) {}

  onApplicationShutdown(): Promise<void> {
    return this.connection.close();
  }
}
