import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { EventBus, EventsHandler, type IEventHandler } from '@nestjs/cqrs';
import { GameRegistry } from '#campaign';
import { Projector, ReadModels } from '#projections';
import { Scribe } from '#scribe';
import { Config } from '../config.js';
import { GAMES } from '../games.js';
import { logError } from '../log.js';
import { Campaigns } from './campaigns.js';
import { EntriesAppended } from './entries-appended.js';
import { EntryViews } from './entry-views.js';
import { Stores } from './stores.js';

@EventsHandler(EntriesAppended)
class WakeProjections implements IEventHandler<EntriesAppended> {
  constructor(private readonly projector: Projector) {}

  handle({ campaign, transitions }: EntriesAppended): void {
    this.projector.wake(campaign, transitions);
  }
}

function scribeOf({ ledger, diceKey, snapshots }: Stores, games: GameRegistry, events: EventBus): Scribe {
  return new Scribe({
    store: ledger,
    games,
    diceKey,
    snapshotsOf: (stream) => snapshots.of(stream),
    onAppended: (campaign, transitions) => void events.publish(new EntriesAppended(campaign, transitions)),
  });
}

function projectorOf({ database, ledger, snapshots }: Stores, games: GameRegistry): Projector {
  const onError = (error: unknown): void => logError(error, 'A projection stopped. The next read takes it up again.');
  return new Projector({ database, store: ledger, games, snapshots, onError });
}

/** The stores, the writer and the read models, for every other module. */
@Module({})
export class LedgerModule implements OnApplicationShutdown {
  constructor(
    private readonly stores: Stores,
    private readonly projector: Projector,
  ) {}

  static on(config: Config, stores: Stores): DynamicModule {
    const shared = [
      { provide: Config, useValue: config },
      { provide: Stores, useValue: stores },
      { provide: GameRegistry, useValue: new GameRegistry(GAMES) },
      { provide: Scribe, useFactory: scribeOf, inject: [Stores, GameRegistry, EventBus] },
      { provide: Projector, useFactory: projectorOf, inject: [Stores, GameRegistry] },
      { provide: ReadModels, useValue: new ReadModels(stores.database) },
      Campaigns,
      EntryViews,
    ];
    return { module: LedgerModule, global: true, providers: [...shared, WakeProjections], exports: shared };
  }

  async onApplicationShutdown(): Promise<void> {
    await this.projector.close();
    await this.stores.close();
  }
}
