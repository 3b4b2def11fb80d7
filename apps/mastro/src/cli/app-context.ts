import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Loss } from '#ledger';
import { type Caller, ownerIn } from '../access/caller.js';
import { AppModule } from '../app.module.js';
import { Config } from '../config.js';
import { Losses } from '../ledger/losses.js';
import { lossText } from '../losses/loss-text.js';
import type { DataOptions } from './options.js';
import { warn } from './terminal.js';

export interface Buses {
  commands: CommandBus;
  queries: QueryBus;
  /** Whoever can open the data is its owner. */
  caller: Caller;
  app: INestApplicationContext;
}

export function busesOf(app: INestApplicationContext, { lang = 'en' }: DataOptions): Buses {
  return { commands: app.get(CommandBus), queries: app.get(QueryBus), caller: ownerIn(lang), app };
}

/** Opens the data with no server, does `work`, warns of what the ledger has lost, and closes it. */
export async function withLedger<T>(options: DataOptions, work: (buses: Buses) => Promise<T>): Promise<T> {
  const app = await NestFactory.createApplicationContext(AppModule.forRoot(new Config(options.data)), {
    logger: false,
    abortOnError: false,
  });
  // A damaged database must not stop a backup from starting.
  const findLosses = (): Promise<Loss[]> =>
    app
      .get(Losses)
      .find()
      .catch(() => []);
  const hadLosses = (await findLosses()).length > 0;
  try {
    return await work(busesOf(app, options));
  } finally {
    // Told afterwards, since the work may have been to make them good.
    if (hadLosses) for (const text of lossText(await findLosses(), { withNames: true })) warn(`Warning: ${text}`);
    await app.close();
  }
}
