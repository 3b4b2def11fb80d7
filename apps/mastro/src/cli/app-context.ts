import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { type Caller, ownerIn } from '../access/caller.js';
import { AppModule } from '../app.module.js';
import { Config } from '../config.js';
import type { DataOptions } from './options.js';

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

/** Opens the data with no server, does `work`, and closes it. */
export async function withLedger<T>(options: DataOptions, work: (buses: Buses) => Promise<T>): Promise<T> {
  const app = await NestFactory.createApplicationContext(AppModule.forRoot(new Config(options.data)), {
    logger: false,
    abortOnError: false,
  });
  try {
    return await work(busesOf(app, options));
  } finally {
    await app.close();
  }
}
